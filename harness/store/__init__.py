"""Tables, migrations, the log writer, snapshots and archives."""
