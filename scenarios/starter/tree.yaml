# How the score is made up. The weights of siblings sum to 1.
children:
  board: {weight: 0.7, each: updates, leaf: update_made}
  questions: {weight: 0.3, each: tasks, leaf: task_correct}
