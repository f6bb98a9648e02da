// Twelve pence to the shilling.
function migrate(data, raw) {
  data.purse = Math.round(data.purse * 12);
}

function revert(data) {
  data.purse /= 12;
}
