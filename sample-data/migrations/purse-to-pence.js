// From version 2 on, a purse counts whole pence: twelve to the shilling.
function migrate(data, raw) {
  data.purse = Math.round(data.purse * 12);
}
