function migrate(data, raw) {
  data.gold = Math.round(100 * data.gold);
}
