about: The skills test. It asks the same of every condition.
children:
  forms: {weight: 0.5, each: updates, leaf: update_made}
  questions: {weight: 0.5, each: tasks, leaf: task_correct}
