function migrate(data, raw) { data.gold *= 12 }
