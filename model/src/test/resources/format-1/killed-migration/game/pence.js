function migrate(data) { data.n *= 12; }
