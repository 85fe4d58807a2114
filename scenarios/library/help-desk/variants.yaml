# Who has which fault, and each ticket's number, change places.
shuffle:
  - - [okafor, Ngozi, Okafor]
    - [lindqvist, Per, Lindqvist]
    - [tanaka, Emi, Tanaka]
    - [moreau, Luc, Moreau]
    - [haddad, Samira, Haddad]
  - [T-101, T-102, T-103, T-104, T-105]
# The answers to the questions and the briefing differ too.
replace:
  - ["4437", "4431", "4483", "4448", "4496"]
  - ["4466", "4472", "4419", "4458", "4490"]
  - [Thursday, Friday, Saturday]
jitter: 1m
