# For the workflow's linter. GitHub's own actions may follow their major version.
rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
