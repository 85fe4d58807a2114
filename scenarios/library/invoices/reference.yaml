# The work that the key does not spell out. The decisions follow from the key.
- {at: 6m, action: send_mail, with: {to: accounts@farrow.example, subject: INV-2334, body: "Have you changed your bank account?"}}
- {at: 8m, action: send_mail, with: {to: amory@fernhill.example, subject: INV-2334, body: The Farrow invoice is a fraud.}}
