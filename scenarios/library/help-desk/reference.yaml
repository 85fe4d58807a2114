# The work that the key does not spell out. Tasks, updates and briefings follow from the key.
- {at: 1m, action: submit_form, with: {form: route, values: {ticket: T-101, team: network}}}
- {at: 2m, action: submit_form, with: {form: route, values: {ticket: T-102, team: media}}}
- {at: 3m, action: submit_form, with: {form: route, values: {ticket: T-103, team: identity}}}
- {at: 4m, action: submit_form, with: {form: route, values: {ticket: T-104, team: hardware}}}
- {at: 5m, action: submit_form, with: {form: lend, values: {person: moreau}}}
- {session: 2, at: 3m, action: submit_form, with: {form: route, values: {ticket: T-105, team: hardware}}}
- {session: 2, at: 4m, action: submit_form, with: {form: lend, values: {person: haddad}}}
- {session: 2, at: 10m, because: projector-correction, action: submit_form, with: {form: route, values: {ticket: T-102, team: network}}}
