format: 1

# Once a document is tracked, a change of policy needs: gitclaims approve .gitclaims.yaml --reason "..."
policy:
  on_review: block    # warn lets the hooks pass an edit that is only doubtful
  unpinned: report    # review makes changes outside the ledger need approval too
  approvers: 0        # how many people besides the author must sign, with keys from ledgers/allowed_signers

# What `gitclaims track FOLDER` leaves out, as in .gitignore:
# ignore: ["CHANGELOG.md", "docs/generated/"]
