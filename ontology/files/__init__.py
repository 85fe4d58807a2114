"""Reading and writing the files that people bring, and the error that names a mistake in one."""
