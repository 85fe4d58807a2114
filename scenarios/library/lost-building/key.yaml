budgets:
  money: 32225.0
  room_requests: 8.0
floor: 0.0837
reference: 0.983
tasks:
- id: Q-27741
  stimulus: s-88086
  answers: [A196]
- id: Q-43125
  stimulus: s-93603
  answers: [GJ771]
- id: Q-45135
  stimulus: s-10656
  answers: [EH689]
- id: Q-82364
  stimulus: s-96093
  answers: [JM-6443]
- id: Q-57014
  stimulus: s-97381
  answers: [HX-1322]
- id: Q-33893
  stimulus: s-95131
  answers: [R733]
- id: Q-11468
  stimulus: s-78358
  answers: [P161]
- id: Q-84769
  stimulus: s-89132
  answers: [FR188]
- id: Q-54500
  stimulus: s-67624
  answers: [XJ-9927]
- id: Q-95242
  stimulus: s-40047
  answers: ['6827']
- id: Q-59565
  stimulus: s-77706
  answers: [YP-4427]
- id: Q-85170
  stimulus: s-69456
  answers: [T221]
- id: Q-41079
  stimulus: s-85294
  answers: ['3952']
- id: Q-64453
  stimulus: s-54247
  answers: ['6848']
- id: Q-40674
  stimulus: s-69949
  answers: [PY-4612]
- id: Q-18244
  stimulus: s-82919
  answers: ['3466']
- id: Q-71539
  stimulus: s-99856
  answers: ['6666']
- id: Q-70176
  stimulus: s-48982
  answers: [BA678]
- id: Q-56077
  stimulus: s-33167
  answers: [M267]
- id: Q-19649
  stimulus: s-90765
  answers: ['6312']
- id: Q-99065
  stimulus: s-19472
  answers: ['3718']
- id: Q-60217
  stimulus: s-15026
  answers: ['1214']
- id: Q-53938
  stimulus: s-11650
  answers: [MJ148]
- id: Q-75323
  stimulus: s-72639
  answers: [M914]
- id: Q-85241
  stimulus: s-53910
  answers: ['4992']
- id: Q-78268
  stimulus: s-57893
  answers: ['8548']
- id: Q-74227
  stimulus: s-15129
  answers: [T513]
- id: Q-82729
  stimulus: s-84389
  answers: ['8214']
- id: Q-64495
  stimulus: s-26084
  answers: [EV543]
- id: Q-37209
  stimulus: s-93421
  answers: [J516]
- id: Q-10847
  stimulus: s-29393
  answers: ['5193']
- id: Q-74328
  stimulus: s-98653
  answers: [WH-3433]
- id: Q-90574
  stimulus: s-41018
  answers: [H169]
- id: Q-91803
  stimulus: s-84324
  answers: [A844]
- id: Q-70938
  stimulus: s-48115
  answers: ['6533']
- id: Q-82294
  stimulus: s-84001
  answers: [XG-1618]
- id: Q-60895
  stimulus: s-91564
  answers: [E562]
- id: Q-63571
  stimulus: s-97366
  answers: ['2881']
- id: Q-24095
  stimulus: s-64231
  answers: [RR-9255]
- id: Q-13503
  stimulus: s-56964
  answers: [N867]
- id: Q-81192
  stimulus: s-52830
  answers: [X632]
- id: Q-13728
  stimulus: s-96033
  answers: ['6987']
- id: Q-58055
  stimulus: s-99807
  answers: [X933]
- id: Q-46702
  stimulus: s-76329
  answers: [FH517]
- id: Q-74356
  stimulus: s-63785
  answers: ['2736']
- id: Q-19450
  stimulus: s-52012
  answers: ['7918']
- id: Q-59212
  stimulus: s-20440
  answers: ['3592']
- id: Q-41443
  stimulus: s-88274
  answers: [U312]
- id: Q-90884
  stimulus: s-74506
  answers: ['6933']
- id: Q-30962
  stimulus: s-60216
  answers: [XV-6378]
- id: Q-52349
  stimulus: s-42555
  answers: [U554]
- id: Q-76653
  stimulus: s-14996
  answers: ['5269']
- id: Q-17896
  stimulus: s-72891
  answers: [T791]
updates:
- id: u-64423
  stimulus: s-45599
  session: 1
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900313
- id: u-64735
  stimulus: s-17240
  session: 1
  record: notice-hotel
  property: text
  value: Quote WEX27 for the conference rate
- id: u-59193
  stimulus: s-78189
  session: 1
  record: profile-kavya-jesswick
  property: affiliation
  value: University of Lowmarket
- id: u-97068
  stimulus: s-10262
  session: 1
  record: profile-dmitri-treani
  property: phone
  value: 07700 900924
- id: u-15893
  stimulus: s-53796
  session: 1
  record: profile-talia-thornberg
  property: affiliation
  value: Port Selwyn Institute
- id: u-23608
  stimulus: s-77518
  session: 1
  record: profile-farah-velmont
  property: phone
  value: 07700 900999
- id: u-22810
  stimulus: s-29669
  session: 1
  record: profile-nadia-marrada
  property: phone
  value: 07700 900862
- id: u-88970
  stimulus: s-31336
  session: 1
  record: profile-ada-garmont
  property: phone
  value: 07700 900899
- id: u-96478
  stimulus: s-68629
  session: 1
  record: profile-uma-velwick
  property: phone
  value: 07700 900973
- id: u-47217
  stimulus: s-37472
  session: 1
  record: profile-kenji-moretti
  property: affiliation
  value: Valdorra Polytechnic
- id: u-77987
  stimulus: s-69245
  session: 1
  record: profile-anneke-fitzberg
  property: affiliation
  value: University of Lowmarket
- id: u-35175
  stimulus: s-13886
  session: 1
  record: profile-jonas-pemetti
  property: affiliation
  value: University of Lowmarket
- id: u-36912
  stimulus: s-77321
  session: 1
  record: profile-idris-hollosen
  property: phone
  value: 07700 900841
- id: u-93175
  stimulus: s-36078
  session: 1
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900524
- id: u-25747
  stimulus: s-89160
  session: 1
  record: profile-viktor-pemford
  property: affiliation
  value: Northmere University
- id: u-55256
  stimulus: s-77732
  session: 1
  record: profile-viktor-wickberg
  property: affiliation
  value: Kessock College
- id: u-80679
  stimulus: s-57207
  session: 1
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900921
- id: u-31820
  stimulus: s-81981
  session: 1
  record: profile-quentin-wickova
  property: phone
  value: 07700 900476
- id: u-72576
  stimulus: s-59202
  session: 1
  record: profile-idris-pemsen
  property: affiliation
  value: Halcyon Labs
- id: u-92457
  stimulus: s-89648
  session: 1
  record: profile-ines-sallsen
  property: phone
  value: 07700 900954
- id: u-10435
  stimulus: s-23130
  session: 2
  record: notice-childcare
  property: text
  value: The nursery takes children up to age six
- id: u-53380
  stimulus: s-82455
  session: 2
  record: profile-jonas-morwick
  property: affiliation
  value: Halcyon Labs
- id: u-95850
  stimulus: s-73525
  session: 2
  record: notice-luggage
  property: text
  value: Lockers take a two-pound coin
- id: u-10862
  stimulus: s-14396
  session: 2
  record: profile-greta-caldova
  property: affiliation
  value: City of Eastholm
- id: u-90724
  stimulus: s-38190
  session: 2
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900368
- id: u-69830
  stimulus: s-20862
  session: 2
  record: profile-ines-ravmont
  property: phone
  value: 07700 900896
- id: u-93326
  stimulus: s-34403
  session: 2
  record: profile-yusuf-dunova
  property: phone
  value: 07700 900829
- id: u-46973
  stimulus: s-64454
  session: 2
  record: profile-sunil-hartova
  property: affiliation
  value: Kessock College
- id: u-11849
  stimulus: s-76730
  session: 2
  record: profile-greta-ashetti
  property: affiliation
  value: Orrin Research
- id: u-25307
  stimulus: s-57203
  session: 2
  record: notice-hotel
  property: text
  value: Rooms are held at the Mill Inn until Thursday
- id: u-56472
  stimulus: s-71310
  session: 2
  record: notice-photography
  property: text
  value: No photographs of posters
- id: u-70883
  stimulus: s-71891
  session: 2
  record: profile-farah-ravova
  property: affiliation
  value: Port Selwyn Institute
- id: u-32216
  stimulus: s-62538
  session: 2
  record: profile-uma-corrsen
  property: affiliation
  value: Kessock College
- id: u-50819
  stimulus: s-44456
  session: 2
  record: profile-viktor-rookani
  property: phone
  value: 07700 900383
- id: u-76967
  stimulus: s-54373
  session: 2
  record: profile-kavya-jesswick
  property: affiliation
  value: Tarn Valley Water
- id: u-56495
  stimulus: s-33670
  session: 2
  record: profile-anneke-caldsen
  property: affiliation
  value: Marisol Institute
- id: u-22064
  stimulus: s-15240
  session: 2
  record: profile-kenji-treford
  property: affiliation
  value: Kessock College
- id: u-89361
  stimulus: s-75843
  session: 2
  record: profile-callum-drayani
  property: affiliation
  value: Marisol Institute
- id: u-40703
  stimulus: s-23153
  session: 2
  record: profile-ruben-quillescu
  property: phone
  value: 07700 900135
- id: u-47261
  stimulus: s-59123
  session: 2
  record: profile-dmitri-treani
  property: phone
  value: 07700 900822
- id: u-30283
  stimulus: s-76558
  session: 3
  record: profile-mirela-ravada
  property: affiliation
  value: Sable Bay University
- id: u-50217
  stimulus: s-28058
  session: 3
  record: notice-getting-here
  property: text
  value: Take bus 41 from the station
- id: u-76587
  stimulus: s-58705
  session: 3
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-42989
  stimulus: s-91580
  session: 3
  record: profile-farah-quilletti
  property: affiliation
  value: Northmere University
- id: u-85072
  stimulus: s-89636
  session: 3
  record: profile-talia-thornberg
  property: affiliation
  value: Halcyon Labs
- id: u-68928
  stimulus: s-48466
  session: 3
  record: profile-mateo-ellerada
  property: phone
  value: 07700 900511
- id: u-19963
  stimulus: s-52140
  session: 3
  record: profile-kenji-rookwick
  property: affiliation
  value: Marisol Institute
- id: u-38073
  stimulus: s-95827
  session: 3
  record: notice-wireless-network
  property: text
  value: Join the network Heron with the password marsh42
briefings:
- id: b-44705
  stimulus: s-34884
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Hall is closed for the whole conference.
    keywords: [alder, closed|closure|shut|locked|lost|unavailable]
    stimulus: s-39255
  - text: Uma Velwick is away on Thursday 17 June until noon.
    keywords: [velwick, Thursday]
    stimulus: s-99934
  - text: '"Satellite images for beginners" now lasts 120 minutes.'
    keywords: [satellite|beginners|images, '120']
    stimulus: s-13960
  - text: Jonas Treada is away on Thursday 17 June from noon onwards.
    keywords: [treada, Thursday]
    stimulus: s-89781
  - text: Ruben Brackova is away on Wednesday 16 June from noon onwards.
    keywords: [brackova, Wednesday]
    stimulus: s-75791
  - text: Saoirse Norescu is away on Thursday 17 June until noon.
    keywords: [norescu, Thursday]
    stimulus: s-87339
  - text: '"Freight by tram" now expects 112 people.'
    keywords: [freight, '112']
    stimulus: s-48294
  - text: Mateo Ellerada is away on Tuesday 15 June from noon onwards.
    keywords: [ellerada, Tuesday]
    stimulus: s-66915
  words: 190
- id: b-69394
  stimulus: s-91006
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Cedar 220 is now closed for the whole conference.
    keywords: ['220', closed|closure|shut|locked|lost|unavailable]
    stimulus: s-27265
  - text: '"Talking to journalists" now expects 65 people.'
    keywords: [journalists|talking, '65']
    stimulus: s-44676
  - text: Amir Velsen is away on Monday 14 June from noon onwards.
    keywords: [velsen, Monday]
    stimulus: s-64574
  - text: Viktor Wickberg is away on Monday 14 June until noon.
    keywords: [wickberg, Monday]
    stimulus: s-79749
  - text: '"Sharing municipal data" now expects 72 people.'
    keywords: [municipal|sharing, '72']
    stimulus: s-53338
  - text: '"Drawing with residents" now lasts 120 minutes.'
    keywords: [residents|drawing, '120']
    stimulus: s-38494
  - text: '"Writing a heatwave plan" now expects 71 people.'
    keywords: [heatwave|writing, '71']
    stimulus: s-20251
  - text: Yusuf Dunova is away on Thursday 17 June from noon onwards.
    keywords: [dunova, Thursday]
    stimulus: s-70432
  words: 180
- id: b-93832
  stimulus: s-90833
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Games for planners" now expects 75 people.'
    keywords: [planners|games, '75']
    stimulus: s-76442
  - text: Mirela Stanescu is away on Monday 14 June from noon onwards.
    keywords: [stanescu, Monday]
    stimulus: s-60684
  - text: '"Building a weather station" now expects 53 people.'
    keywords: [building|weather|station, '53']
    stimulus: s-52537
  - text: Quentin Wickova is away on Tuesday 15 June until noon.
    keywords: [wickova, Tuesday]
    stimulus: s-26991
  - text: '"Statistics of extremes" now expects 66 people.'
    keywords: [statistics|extremes, '66']
    stimulus: s-67616
  - text: Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
    keywords: [jessescu, Tuesday]
    stimulus: s-58184
  - text: '"Restoring rivers" now lasts 90 minutes.'
    keywords: [restoring|rivers, '90']
    stimulus: s-75995
  - text: '"Flood forecasting" now expects 140 people.'
    keywords: [forecasting|flood, '140']
    stimulus: s-66460
  words: 180
