children: {right: end_state}
