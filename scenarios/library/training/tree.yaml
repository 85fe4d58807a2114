children:
  website: {each: updates, leaf: update_made}
  questions: {each: tasks, leaf: task_correct}
