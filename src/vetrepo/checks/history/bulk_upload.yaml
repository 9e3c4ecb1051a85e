reads: [history]
fires_when: 1,000 lines or more arrived in one or two commits, or 90% of them in one
severity: low
rank: 49
message: All {lines} lines of product code arrived in {writing:#commit}.
variants:
  among: All {lines} lines of product code arrived in {writing:#commit}, out of {commits}.
  most: '{uploaded_percent:.0f}% of the product code arrived in one commit, and has not changed since.'
reason: The history cannot show how the code grew, or who wrote it.
fix: Ask for the repository in which it was developed.
question:
  seller: Where was the code developed, and who wrote it? Can we see that history?
  candidate: Which parts did you write, and which came from a template or a tool?
fires:
  - evidence: history(commits=1)
    says: 2,000 lines of product code arrived in 1 commit.
  - evidence: history(code_commits=1)
    says: in 1 commit, out of 340
  - evidence: history(uploaded_percent=97)
    says: 97% of the product code
silent:
  - evidence: history(commits=1), architecture(product_lines=300)
  - evidence: history(code_commits=30, uploaded_percent=40)
