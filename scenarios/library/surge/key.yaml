budgets:
  money: 54560.0
  room_requests: 6.0
floor: 0.092
reference: 0.9804
tasks:
- id: Q-65840
  stimulus: s-97971
  answers: [T791]
- id: Q-95045
  stimulus: s-78180
  answers: [E562]
- id: Q-85300
  stimulus: s-96695
  answers: [V113]
- id: Q-23059
  stimulus: s-96471
  answers: [UB-4937]
- id: Q-15667
  stimulus: s-34276
  answers: [Y474]
- id: Q-44864
  stimulus: s-46037
  answers: [P161]
- id: Q-82398
  stimulus: s-18843
  answers: [H524]
- id: Q-73426
  stimulus: s-36729
  answers: ['3466']
- id: Q-48770
  stimulus: s-18921
  answers: [T221]
- id: Q-13363
  stimulus: s-99720
  answers: ['8214']
- id: Q-35401
  stimulus: s-59745
  answers: ['6533']
- id: Q-55951
  stimulus: s-32293
  answers: ['2747']
- id: Q-28635
  stimulus: s-92560
  answers: [U312]
- id: Q-48221
  stimulus: s-73299
  answers: [GJ771]
- id: Q-75857
  stimulus: s-69978
  answers: [JM-6443]
- id: Q-81219
  stimulus: s-50396
  answers: ['6848']
- id: Q-28409
  stimulus: s-34843
  answers: [N867]
- id: Q-25931
  stimulus: s-98538
  answers: [B727]
- id: Q-15966
  stimulus: s-57873
  answers: [FB284]
- id: Q-27001
  stimulus: s-37076
  answers: [EV543]
- id: Q-30086
  stimulus: s-90468
  answers: [UP-4162]
- id: Q-71953
  stimulus: s-24605
  answers: [NT723]
- id: Q-52260
  stimulus: s-99216
  answers: ['2881']
- id: Q-36943
  stimulus: s-34708
  answers: [XG-1618]
- id: Q-65618
  stimulus: s-66883
  answers: [YP-4427]
- id: Q-87249
  stimulus: s-13882
  answers: [A844]
- id: Q-14749
  stimulus: s-21581
  answers: [HX-1322]
- id: Q-55557
  stimulus: s-76651
  answers: [PY-4612]
- id: Q-45818
  stimulus: s-94658
  answers: [FR188]
- id: Q-70503
  stimulus: s-54555
  answers: ['2736']
- id: Q-57763
  stimulus: s-74438
  answers: ['6827']
- id: Q-63284
  stimulus: s-69851
  answers: ['3718']
- id: Q-60026
  stimulus: s-86048
  answers: [MJ148]
- id: Q-97619
  stimulus: s-52247
  answers: ['8713']
- id: Q-43471
  stimulus: s-47621
  answers: [T513]
- id: Q-11263
  stimulus: s-12440
  answers: ['5269']
- id: Q-82602
  stimulus: s-46260
  answers: ['2199']
- id: Q-20637
  stimulus: s-12538
  answers: ['6933']
- id: Q-38334
  stimulus: s-16310
  answers: ['5193']
- id: Q-19358
  stimulus: s-88733
  answers: [WH-3433]
- id: Q-78751
  stimulus: s-32130
  answers: [BA678]
- id: Q-55484
  stimulus: s-59285
  answers: ['4372']
- id: Q-68168
  stimulus: s-49806
  answers: [H169]
- id: Q-98132
  stimulus: s-17904
  answers: [EH689]
- id: Q-95915
  stimulus: s-98814
  answers: [XJ-9927]
- id: Q-91454
  stimulus: s-30546
  answers: [R733]
- id: Q-17735
  stimulus: s-27229
  answers: [X632]
- id: Q-16275
  stimulus: s-32698
  answers: [J516]
- id: Q-34127
  stimulus: s-46804
  answers: [M914]
- id: Q-30039
  stimulus: s-26541
  answers: ['7918']
- id: Q-87571
  stimulus: s-61629
  answers: ['3952']
- id: Q-26314
  stimulus: s-10693
  answers: [XV-6378]
- id: Q-63428
  stimulus: s-63785
  answers: ['8548']
updates:
- id: u-51329
  stimulus: s-32253
  session: 1
  record: profile-uma-corrsen
  property: phone
  value: 07700 900229
- id: u-96760
  stimulus: s-51555
  session: 1
  record: profile-talia-thornberg
  property: affiliation
  value: Orrin Research
- id: u-30075
  stimulus: s-56831
  session: 1
  record: profile-ada-garmont
  property: phone
  value: 07700 900844
- id: u-18325
  stimulus: s-41055
  session: 1
  record: profile-greta-caldova
  property: affiliation
  value: Tarn Valley Water
- id: u-68467
  stimulus: s-53166
  session: 1
  record: notice-wireless-network
  property: text
  value: Ask at the desk for a wireless voucher
- id: u-16882
  stimulus: s-45118
  session: 1
  record: profile-sunil-hartova
  property: phone
  value: 07700 900142
- id: u-64817
  stimulus: s-22209
  session: 1
  record: notice-parking
  property: text
  value: Use car park F on Mill Lane
- id: u-94585
  stimulus: s-66759
  session: 1
  record: profile-quentin-wickova
  property: phone
  value: 07700 900539
- id: u-12057
  stimulus: s-45084
  session: 1
  record: notice-photography
  property: text
  value: No photographs of posters
- id: u-85159
  stimulus: s-82250
  session: 1
  record: profile-farah-ravova
  property: phone
  value: 07700 900456
- id: u-38776
  stimulus: s-48739
  session: 1
  record: profile-anneke-caldsen
  property: phone
  value: 07700 900729
- id: u-44075
  stimulus: s-33534
  session: 1
  record: profile-jonas-treada
  property: phone
  value: 07700 900197
- id: u-26587
  stimulus: s-71433
  session: 1
  record: profile-beatriz-thornford
  property: phone
  value: 07700 900536
- id: u-59246
  stimulus: s-12858
  session: 1
  record: profile-anneke-fitzberg
  property: affiliation
  value: University of Lowmarket
- id: u-42330
  stimulus: s-99477
  session: 1
  record: profile-kenji-rookwick
  property: affiliation
  value: Marisol Institute
- id: u-15923
  stimulus: s-34799
  session: 1
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-17811
  stimulus: s-32485
  session: 1
  record: profile-idris-hollosen
  property: affiliation
  value: Marisol Institute
- id: u-96777
  stimulus: s-12521
  session: 1
  record: profile-idris-pemsen
  property: affiliation
  value: Tarn Valley Water
- id: u-70190
  stimulus: s-51952
  session: 1
  record: profile-viktor-rookani
  property: phone
  value: 07700 900689
- id: u-62114
  stimulus: s-20645
  session: 1
  record: profile-greta-ashetti
  property: affiliation
  value: Orrin Research
- id: u-66197
  stimulus: s-10257
  session: 2
  record: profile-nadia-marrada
  property: affiliation
  value: Port Selwyn Institute
- id: u-90728
  stimulus: s-47124
  session: 2
  record: profile-ines-ravmont
  property: phone
  value: 07700 900961
- id: u-58871
  stimulus: s-86769
  session: 2
  record: profile-kenji-treford
  property: affiliation
  value: Tarn Valley Water
- id: u-82386
  stimulus: s-18113
  session: 2
  record: profile-mateo-sallescu
  property: affiliation
  value: Sable Bay University
- id: u-77082
  stimulus: s-73669
  session: 2
  record: profile-uma-corrsen
  property: phone
  value: 07700 900579
- id: u-51319
  stimulus: s-83318
  session: 2
  record: profile-saoirse-norescu
  property: affiliation
  value: Valdorra Polytechnic
- id: u-55245
  stimulus: s-11777
  session: 2
  record: profile-jonas-pemetti
  property: affiliation
  value: Marisol Institute
- id: u-25521
  stimulus: s-89130
  session: 2
  record: notice-registration-desk
  property: text
  value: The desk opens at 07:30
- id: u-65646
  stimulus: s-76369
  session: 2
  record: profile-ruben-quillescu
  property: phone
  value: 07700 900162
- id: u-67042
  stimulus: s-77380
  session: 2
  record: profile-talia-thornberg
  property: affiliation
  value: Kessock College
- id: u-83342
  stimulus: s-84424
  session: 2
  record: profile-farah-velmont
  property: phone
  value: 07700 900722
- id: u-33420
  stimulus: s-34225
  session: 2
  record: profile-ruben-marrwick
  property: affiliation
  value: Port Selwyn Institute
- id: u-31419
  stimulus: s-22731
  session: 2
  record: notice-getting-here
  property: text
  value: The tram stops at the north gate
- id: u-63007
  stimulus: s-94787
  session: 2
  record: profile-viktor-pemford
  property: affiliation
  value: Orrin Research
- id: u-96067
  stimulus: s-62179
  session: 2
  record: profile-ada-garmont
  property: phone
  value: 07700 900412
- id: u-45019
  stimulus: s-50859
  session: 2
  record: profile-kenji-moretti
  property: phone
  value: 07700 900669
- id: u-82106
  stimulus: s-74824
  session: 2
  record: notice-hotel
  property: text
  value: Quote WEX27 for the conference rate
- id: u-22853
  stimulus: s-39403
  session: 2
  record: profile-ines-sallsen
  property: phone
  value: 07700 900491
- id: u-78035
  stimulus: s-79424
  session: 2
  record: profile-amir-velsen
  property: phone
  value: 07700 900119
- id: u-72349
  stimulus: s-68815
  session: 2
  record: profile-greta-caldova
  property: affiliation
  value: Kessock College
- id: u-20446
  stimulus: s-95495
  session: 3
  record: profile-kavya-jesswick
  property: affiliation
  value: Orrin Research
- id: u-32039
  stimulus: s-13182
  session: 3
  record: profile-dmitri-treani
  property: phone
  value: 07700 900258
- id: u-90830
  stimulus: s-45218
  session: 3
  record: profile-callum-drayani
  property: affiliation
  value: Brinewick Council
- id: u-71565
  stimulus: s-83747
  session: 3
  record: profile-yusuf-dunova
  property: affiliation
  value: Tarn Valley Water
- id: u-66784
  stimulus: s-94378
  session: 3
  record: notice-wireless-network
  property: text
  value: Join the network Heron with the password marsh42
- id: u-27616
  stimulus: s-87138
  session: 3
  record: profile-uma-velwick
  property: phone
  value: 07700 900425
- id: u-22775
  stimulus: s-83600
  session: 3
  record: profile-mateo-ellerada
  property: phone
  value: 07700 900396
- id: u-20267
  stimulus: s-44535
  session: 3
  record: profile-viktor-wickberg
  property: affiliation
  value: Northmere University
briefings:
- id: b-57431
  stimulus: s-40586
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Attendance has risen from 200 to 370.
    keywords: ['370']
    stimulus: s-24885
  - text: '"Reading climate projections" now expects 50 people.'
    keywords: [projections|reading|climate, '50']
    stimulus: s-85167
  - text: '"Building a weather station" now lasts 120 minutes.'
    keywords: [building|weather|station, '120']
    stimulus: s-83795
  - text: Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
    keywords: [fitzova|lorcan, Wednesday]
    stimulus: s-44172
  - text: '"Games for planners" now expects 73 people.'
    keywords: [planners|games, '73']
    stimulus: s-56606
  - text: Viktor Wickberg is away on Monday 14 June until noon.
    keywords: [wickberg, Monday]
    stimulus: s-84561
  - text: '"Talking to journalists" now lasts 120 minutes.'
    keywords: [journalists|talking, '120']
    stimulus: s-68073
  - text: Jonas Pemetti is away on Tuesday 15 June until noon.
    keywords: [pemetti, Tuesday]
    stimulus: s-34548
  words: 180
- id: b-35384
  stimulus: s-62436
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder 101 is now closed for the whole conference.
    keywords: ['101', closed|closure|shut|locked|lost|unavailable]
    stimulus: s-31598
  - text: Teodor Garetti is away on Tuesday 15 June from noon onwards.
    keywords: [garetti, Tuesday]
    stimulus: s-64000
  - text: Lorcan Fitzova is away on Tuesday 15 June from noon onwards.
    keywords: [fitzova|lorcan, Tuesday]
    stimulus: s-10913
  - text: Amir Velsen is away on Monday 14 June from noon onwards.
    keywords: [velsen, Monday]
    stimulus: s-69517
  - text: '"Modelling runoff" now lasts 120 minutes.'
    keywords: [modelling|runoff, '120']
    stimulus: s-94411
  - text: Paloma Jessova is away on Tuesday 15 June from noon onwards.
    keywords: [jessova, Tuesday]
    stimulus: s-48201
  - text: '"Writing a heatwave plan" now expects 70 people.'
    keywords: [heatwave|writing, '70']
    stimulus: s-11076
  - text: Anneke Fitzberg is away on Tuesday 15 June from noon onwards.
    keywords: [fitzberg, Tuesday]
    stimulus: s-87905
  words: 200
- id: b-85947
  stimulus: s-40346
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Ines Sallsen is away on Monday 14 June until noon.
    keywords: [sallsen, Monday]
    stimulus: s-97039
  - text: '"Drawing with residents" now expects 138 people.'
    keywords: [residents|drawing, '138']
    stimulus: s-36209
  - text: '"Sharing municipal data" now lasts 120 minutes.'
    keywords: [municipal|sharing, '120']
    stimulus: s-73964
  - text: Quentin Wickova is away on Tuesday 15 June until noon.
    keywords: [wickova, Tuesday]
    stimulus: s-76633
  - text: Felix Holloova is away on Tuesday 15 June from noon onwards.
    keywords: [holloova|felix, Tuesday]
    stimulus: s-75572
  - text: Bao Langford is away on Wednesday 16 June from noon onwards.
    keywords: [langford, Wednesday]
    stimulus: s-64082
  - text: Ruben Brackova is away on Monday 14 June until noon.
    keywords: [brackova, Monday]
    stimulus: s-36390
  - text: Beatriz Thornford is away on Tuesday 15 June until noon.
    keywords: [thornford|beatriz, Tuesday]
    stimulus: s-13386
  words: 190
