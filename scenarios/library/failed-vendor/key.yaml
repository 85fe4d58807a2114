budgets:
  money: 32770.0
  room_requests: 4.0
floor: 0.1021
reference: 0.9818
tasks:
- id: Q-83888
  stimulus: s1-0389
  answers: [HC-3428]
- id: Q-95160
  stimulus: s1-0601
  answers: [X218]
- id: Q-69138
  stimulus: s1-0682
  answers: [G937]
- id: Q-83765
  stimulus: s1-1018
  answers: ['6864']
- id: Q-57700
  stimulus: s1-1100
  answers: [RD-4923]
- id: Q-42678
  stimulus: s1-1330
  answers: ['3346']
- id: Q-46572
  stimulus: s1-1559
  answers: ['7892']
- id: Q-15190
  stimulus: s1-1806
  answers: [H434]
- id: Q-66348
  stimulus: s1-2030
  answers: [CK-9124]
- id: Q-21774
  stimulus: s1-2130
  answers: ['8433']
- id: Q-90381
  stimulus: s1-2308
  answers: [JD315]
- id: Q-27620
  stimulus: s1-2622
  answers: [R925]
- id: Q-63471
  stimulus: s1-2626
  answers: [P889]
- id: Q-69362
  stimulus: s1-2995
  answers: [M443]
- id: Q-42016
  stimulus: s1-3116
  answers: ['8359']
- id: Q-95189
  stimulus: s1-3341
  answers: [BR624]
- id: Q-44413
  stimulus: s1-3467
  answers: ['4168']
- id: Q-36166
  stimulus: s1-3627
  answers: ['2889']
- id: Q-46270
  stimulus: s1-3854
  answers: [B627]
- id: Q-11711
  stimulus: s1-4146
  answers: ['6739']
- id: Q-29029
  stimulus: s1-4313
  answers: [GF-4352]
- id: Q-96164
  stimulus: s1-4412
  answers: ['2243']
- id: Q-14567
  stimulus: s2-0394
  answers: [KY367]
- id: Q-48675
  stimulus: s2-0564
  answers: ['6974']
- id: Q-57710
  stimulus: s2-0854
  answers: ['3846']
- id: Q-26539
  stimulus: s2-0955
  answers: ['7492']
- id: Q-42982
  stimulus: s2-1110
  answers: ['3684']
- id: Q-65662
  stimulus: s2-1320
  answers: [N189]
- id: Q-14207
  stimulus: s2-1456
  answers: [PJ-3871]
- id: Q-14388
  stimulus: s2-1710
  answers: [R575]
- id: Q-54805
  stimulus: s2-2013
  answers: ['5954']
- id: Q-54410
  stimulus: s2-2073
  answers: [CP587]
- id: Q-28790
  stimulus: s2-2246
  answers: [U744]
- id: Q-15788
  stimulus: s2-2521
  answers: [E377]
- id: Q-18248
  stimulus: s2-2633
  answers: [WG-7713]
- id: Q-62563
  stimulus: s2-2975
  answers: [J992]
- id: Q-90819
  stimulus: s2-3049
  answers: [P565]
- id: Q-90214
  stimulus: s2-3275
  answers: [MJ-4868]
- id: Q-51874
  stimulus: s2-3425
  answers: ['7267']
- id: Q-67712
  stimulus: s2-3631
  answers: [M378]
- id: Q-32185
  stimulus: s2-3948
  answers: ['9871']
- id: Q-14512
  stimulus: s2-4115
  answers: [X997]
- id: Q-62025
  stimulus: s2-4303
  answers: [XC-4395]
- id: Q-86356
  stimulus: s2-4417
  answers: ['1769']
- id: Q-26512
  stimulus: s3-0573
  answers: [R461]
- id: Q-64835
  stimulus: s3-1007
  answers: [HJ-7116]
- id: Q-94177
  stimulus: s3-1439
  answers: ['5939']
- id: Q-76391
  stimulus: s3-1840
  answers: [D276]
- id: Q-44522
  stimulus: s3-2561
  answers: ['3112']
- id: Q-74666
  stimulus: s3-2940
  answers: [K813]
- id: Q-35615
  stimulus: s3-3279
  answers: [RU-7188]
- id: Q-42417
  stimulus: s3-4014
  answers: ['6693']
- id: Q-61182
  stimulus: s3-4396
  answers: [EH-8931]
updates:
- id: u-24484
  stimulus: s1-0604
  session: 1
  record: profile-farah-ravova
  property: phone
  value: 07700 900622
- id: u-18910
  stimulus: s1-0828
  session: 1
  record: profile-viktor-rookani
  property: phone
  value: 07700 900747
- id: u-69250
  stimulus: s1-1043
  session: 1
  record: profile-yusuf-dunova
  property: affiliation
  value: Orrin Research
- id: u-58953
  stimulus: s1-1121
  session: 1
  record: profile-kavya-jesswick
  property: affiliation
  value: Halcyon Labs
- id: u-34524
  stimulus: s1-1403
  session: 1
  record: notice-wireless-network
  property: text
  value: Join the network Visitors with the password quill77
- id: u-20825
  stimulus: s1-1530
  session: 1
  record: profile-viktor-wickberg
  property: affiliation
  value: Port Selwyn Institute
- id: u-92712
  stimulus: s1-1808
  session: 1
  record: profile-nadia-marrada
  property: phone
  value: 07700 900735
- id: u-80215
  stimulus: s1-2000
  session: 1
  record: profile-quentin-wickova
  property: job_title
  value: Doctoral student
- id: u-28717
  stimulus: s1-2059
  session: 1
  record: profile-jonas-treada
  property: phone
  value: 07700 900261
- id: u-23961
  stimulus: s1-2271
  session: 1
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-97482
  stimulus: s1-2552
  session: 1
  record: profile-viktor-pemford
  property: phone
  value: 07700 900299
- id: u-62376
  stimulus: s1-2698
  session: 1
  record: profile-ines-ravmont
  property: affiliation
  value: Orrin Research
- id: u-58375
  stimulus: s1-2926
  session: 1
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-84146
  stimulus: s1-3014
  session: 1
  record: profile-jonas-pemetti
  property: phone
  value: 07700 900597
- id: u-66688
  stimulus: s1-3336
  session: 1
  record: profile-amir-velsen
  property: job_title
  value: Doctoral student
- id: u-55496
  stimulus: s1-3491
  session: 1
  record: profile-kenji-moretti
  property: phone
  value: 07700 900158
- id: u-56312
  stimulus: s1-3647
  session: 1
  record: profile-sunil-hartova
  property: affiliation
  value: Tarn Valley Water
- id: u-58548
  stimulus: s1-3885
  session: 1
  record: notice-photography
  property: text
  value: Wear a red lanyard if you do not want to be photographed
- id: u-33727
  stimulus: s1-4008
  session: 1
  record: profile-farah-velmont
  property: job_title
  value: Policy adviser
- id: u-85096
  stimulus: s1-4218
  session: 1
  record: notice-registration-desk
  property: text
  value: Bring photo identification to the desk
- id: u-11488
  stimulus: s2-0700
  session: 2
  record: profile-farah-quilletti
  property: job_title
  value: Professor
- id: u-78616
  stimulus: s2-0859
  session: 2
  record: profile-dmitri-treani
  property: job_title
  value: Chief scientist
- id: u-31915
  stimulus: s2-1018
  session: 2
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900887
- id: u-57862
  stimulus: s2-1143
  session: 2
  record: profile-kenji-rookwick
  property: phone
  value: 07700 900979
- id: u-85030
  stimulus: s2-1449
  session: 2
  record: profile-farah-ravova
  property: phone
  value: 07700 900787
- id: u-32881
  stimulus: s2-1599
  session: 2
  record: profile-greta-caldova
  property: job_title
  value: Senior lecturer
- id: u-14317
  stimulus: s2-1764
  session: 2
  record: profile-idris-pemsen
  property: job_title
  value: Senior lecturer
- id: u-74938
  stimulus: s2-1911
  session: 2
  record: profile-mirela-ravada
  property: job_title
  value: Chief scientist
- id: u-61945
  stimulus: s2-2072
  session: 2
  record: profile-beatriz-thornford
  property: affiliation
  value: Northmere University
- id: u-31320
  stimulus: s2-2335
  session: 2
  record: profile-viktor-rookani
  property: phone
  value: 07700 900321
- id: u-63944
  stimulus: s2-2581
  session: 2
  record: profile-anneke-fitzberg
  property: affiliation
  value: Sable Bay University
- id: u-31732
  stimulus: s2-2748
  session: 2
  record: profile-uma-velwick
  property: job_title
  value: Senior lecturer
- id: u-73517
  stimulus: s2-2828
  session: 2
  record: profile-jonas-morwick
  property: affiliation
  value: Port Selwyn Institute
- id: u-92821
  stimulus: s2-3130
  session: 2
  record: profile-uma-corrsen
  property: affiliation
  value: Halcyon Labs
- id: u-95250
  stimulus: s2-3360
  session: 2
  record: profile-yusuf-dunova
  property: affiliation
  value: Marisol Institute
- id: u-74907
  stimulus: s2-3488
  session: 2
  record: notice-childcare
  property: text
  value: Childcare is now full
- id: u-69519
  stimulus: s2-3698
  session: 2
  record: profile-callum-drayani
  property: phone
  value: 07700 900428
- id: u-64146
  stimulus: s2-3772
  session: 2
  record: profile-idris-hollosen
  property: affiliation
  value: Sable Bay University
- id: u-17074
  stimulus: s2-3969
  session: 2
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900663
- id: u-58534
  stimulus: s2-4294
  session: 2
  record: profile-kavya-jesswick
  property: affiliation
  value: University of Lowmarket
- id: u-97272
  stimulus: s3-1000
  session: 3
  record: profile-greta-ashetti
  property: job_title
  value: Doctoral student
- id: u-21024
  stimulus: s3-1331
  session: 3
  record: profile-mateo-ellerada
  property: job_title
  value: Principal engineer
- id: u-34859
  stimulus: s3-1853
  session: 3
  record: profile-ruben-quillescu
  property: affiliation
  value: Sable Bay University
- id: u-87050
  stimulus: s3-2416
  session: 3
  record: profile-talia-thornberg
  property: affiliation
  value: Northmere University
- id: u-88338
  stimulus: s3-2819
  session: 3
  record: notice-wireless-network
  property: text
  value: Ask at the desk for a wireless voucher
- id: u-23212
  stimulus: s3-3141
  session: 3
  record: profile-anneke-caldsen
  property: phone
  value: 07700 900131
- id: u-63102
  stimulus: s3-3497
  session: 3
  record: profile-saoirse-norescu
  property: affiliation
  value: Northmere University
- id: u-89651
  stimulus: s3-4132
  session: 3
  record: profile-kenji-treford
  property: job_title
  value: Principal engineer
briefings:
- id: b-73924
  stimulus: s1-4186
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Pennywhistle Events will not deliver, and the budget is cut to $41,200.
    keywords: [pennywhistle|events, '41200|41,200']
    stimulus: s1-0005
  - text: 'Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.'
    keywords: [refectory, '103', '210']
    stimulus: s1-0150
  - text: Cedar 220 is closed on Monday 14 June from 09:00 to 11:00.
    keywords: ['220', Monday]
    stimulus: s1-0620
  - text: Mateo Ravwick is away on Monday 14 June from noon onwards.
    keywords: [ravwick, Monday]
    stimulus: s1-1126
  - text: '"Sharing municipal data" now expects 74 people.'
    keywords: [municipal|sharing, '74']
    stimulus: s1-3008
  - text: '"Insurance and risk" now expects 96 people.'
    keywords: [insurance, '96']
    stimulus: s1-0503
  - text: Kenji Rookwick is away on Thursday 17 June until noon.
    keywords: [rookwick, Thursday]
    stimulus: s1-0897
  - text: '"Wetlands downtown" now lasts 90 minutes.'
    keywords: [wetlands|downtown, '90']
    stimulus: s1-1302
  words: 190
- id: b-55501
  stimulus: s2-4009
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Atrium is now closed for the whole conference.
    keywords: [atrium, closed|closure|shut|locked|lost|unavailable]
    stimulus: s2-0339
  - text: Wen Ashford is away on Monday 14 June from noon onwards.
    keywords: [ashford, Monday]
    stimulus: s2-0660
  - text: '"Modelling runoff" now expects 66 people.'
    keywords: [modelling|runoff, '66']
    stimulus: s2-1894
  - text: Mirela Stanescu is away on Monday 14 June from noon onwards.
    keywords: [stanescu, Monday]
    stimulus: s2-2038
  - text: '"Reading climate projections" now expects 64 people.'
    keywords: [projections|reading|climate, '64']
    stimulus: s2-2213
  - text: '"Satellite images for beginners" now expects 61 people.'
    keywords: [satellite|beginners|images, '61']
    stimulus: s2-3190
  - text: Beatriz Thornford is away on Monday 14 June until noon.
    keywords: [thornford|beatriz, Monday]
    stimulus: s2-0803
  - text: Felix Holloova is away on Tuesday 15 June from noon onwards.
    keywords: [holloova|felix, Tuesday]
    stimulus: s2-0630
  words: 190
- id: b-30695
  stimulus: s3-4129
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Kavya Jesswick is away on Tuesday 15 June until noon.
    keywords: [jesswick, Tuesday]
    stimulus: s3-0457
  - text: Anneke Fitzberg is away on Thursday 17 June until noon.
    keywords: [fitzberg, Thursday]
    stimulus: s3-0975
  - text: Anneke Wickescu is away on Tuesday 15 June from noon onwards.
    keywords: [wickescu, Tuesday]
    stimulus: s3-1103
  - text: Greta Caldova is away on Thursday 17 June from noon onwards.
    keywords: [caldova, Thursday]
    stimulus: s3-1315
  - text: '"Electric buses" now expects 160 people.'
    keywords: [electric|buses, '160']
    stimulus: s3-1667
  - text: '"Cooling without power" now lasts 90 minutes.'
    keywords: [cooling|without|power, '90']
    stimulus: s3-1830
  - text: '"Justice and the thermometer" now expects 143 people.'
    keywords: [thermometer|justice, '143']
    stimulus: s3-2336
  - text: '"Night-time ventilation" now expects 117 people.'
    keywords: [ventilation, '117']
    stimulus: s3-3045
  words: 180
