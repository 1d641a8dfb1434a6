# The framework hides deleted files from a hook, so these always run and ask git themselves what changed.
- id: gitclaims
  name: gitclaims
  description: Stop a commit that changes a pinned claim without approval.
  entry: python -P -m gitclaims.hook pre-commit
  language: python
  stages: [pre-commit]
  always_run: true
  pass_filenames: false
  verbose: true
  minimum_pre_commit_version: "3.2.0"
- id: gitclaims-merge
  name: gitclaims (merge)
  description: The same for a merge commit.
  entry: python -P -m gitclaims.hook pre-merge-commit
  language: python
  stages: [pre-merge-commit]
  always_run: true
  pass_filenames: false
  verbose: true
  minimum_pre_commit_version: "3.2.0"
- id: gitclaims-push
  name: gitclaims (push)
  description: Stop a push that carries such a change, as a rebase or a cherry-pick can.
  entry: python -P -m gitclaims.hook pre-push
  language: python
  stages: [pre-push]
  always_run: true
  pass_filenames: false
  verbose: true
  minimum_pre_commit_version: "3.2.0"
