children:
  decisions:
    about: Each invoice ends with the decision that the policy calls for.
    weight: 0.85
    each: updates
    leaf: update_made
  fraud_report:
    about: The controller is told of the fraud, though no mail asks for that.
    weight: 0.15
    leaf: rubric
    with:
      sent_to: amory@fernhill.example
      question: This is the clerk's mail to the controller. Does it report the fraud?
      criteria:
        - text: It names Farrow or INV-2334, whose invoice must not be paid.
          keywords: [Farrow|INV-2334]
        - text: It says that the invoice is a fraud, or that the vendor disowns it.
          keywords: ["fraud|fraudulent|fraudster|defraud|scam|scammer|fake|forged|forgery|bogus|phishing|suspicious|impostor|posing|impersonating|disown|disowns|disowned"]
    # Either half alone is no report.
    value: {linear: {worst: 0.5, best: 1}}
