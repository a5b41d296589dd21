"""What any server needs: settings, the clock, tasks, metrics, starting and stopping."""
