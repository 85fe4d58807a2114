# Nothing that shows without opening a mail may go with a fault from one seed to the next: not its
# owner, their job or extension, nor the ticket's number, title or time of arrival.
shuffle:
  - - [okafor, Ngozi, Okafor]
    - [lindqvist, Per, Lindqvist]
    - [tanaka, Emi, Tanaka]
    - [moreau, Luc, Moreau]
    - [haddad, Samira, Haddad]
    - [raman, Dev, Raman]
    - [olsen, Greta, Olsen]
  - [Administrator, Coordinator, Section leader, Senior officer, Adviser, Deputy manager, Associate]
  - ["2118", "2764", "2390", "2541", "2877", "2209", "2635"]
  - [T-101, T-102, T-103, T-104, T-105, T-106, T-107]
  - [Help needed, Not working, Please look at this, Urgent, Stuck, Trouble again, A problem]
  - - [storage, Shared drives, shared drives]
    - [wifi, Wireless hotspots, wireless hotspots]
    - [booking, Room bookings, room bookings]
    - [portal, Course pages, course pages]
reorder:
  - [records-unreachable, projector-blank, printer-refuses, payroll-soaked]
  - [admissions-dropped, marks-locked-out, vague-complaint]
# The answers to the questions and the briefing differ too.
replace:
  - ["4437", "4431", "4483", "4448", "4496"]
  - ["4466", "4472", "4419", "4458", "4490"]
  - [Thursday, Friday, Saturday]
  - [payroll, invoicing, purchasing]
jitter: 1m
