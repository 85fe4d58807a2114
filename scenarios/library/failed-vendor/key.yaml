budgets:
  money: 33585.0
  room_requests: 4.0
floor: 0.0665
reference: 0.9817
tasks:
- id: Q-47339
  stimulus: s-96702
  answers: [BA678]
- id: Q-52723
  stimulus: s-46326
  answers: [EV543]
- id: Q-28400
  stimulus: s-69355
  answers: ['8214']
- id: Q-70038
  stimulus: s-75788
  answers: [C618]
- id: Q-66195
  stimulus: s-79473
  answers: [H524]
- id: Q-28829
  stimulus: s-56711
  answers: [A196]
- id: Q-61704
  stimulus: s-12818
  answers: ['6533']
- id: Q-77436
  stimulus: s-20961
  answers: [EH689]
- id: Q-13181
  stimulus: s-68583
  answers: [JM-6443]
- id: Q-55315
  stimulus: s-39440
  answers: ['4372']
- id: Q-43589
  stimulus: s-89326
  answers: [NT723]
- id: Q-46477
  stimulus: s-20776
  answers: [E562]
- id: Q-60783
  stimulus: s-44302
  answers: ['2881']
- id: Q-23099
  stimulus: s-28743
  answers: ['8713']
- id: Q-16520
  stimulus: s-73956
  answers: [X933]
- id: Q-96839
  stimulus: s-63742
  answers: ['6312']
- id: Q-68810
  stimulus: s-13041
  answers: [YP-4427]
- id: Q-39650
  stimulus: s-79680
  answers: [GJ771]
- id: Q-38912
  stimulus: s-81320
  answers: ['7918']
- id: Q-11115
  stimulus: s-51301
  answers: [U312]
- id: Q-23022
  stimulus: s-62242
  answers: ['2747']
- id: Q-22585
  stimulus: s-10506
  answers: ['4992']
- id: Q-69242
  stimulus: s-34292
  answers: [A844]
- id: Q-12672
  stimulus: s-50419
  answers: [T513]
- id: Q-14718
  stimulus: s-47144
  answers: [V113]
- id: Q-88379
  stimulus: s-67788
  answers: [V558]
- id: Q-72272
  stimulus: s-64394
  answers: [UP-4162]
- id: Q-41484
  stimulus: s-50678
  answers: [X632]
- id: Q-61392
  stimulus: s-49094
  answers: [PY-4612]
- id: Q-17192
  stimulus: s-96477
  answers: ['6987']
- id: Q-38618
  stimulus: s-71919
  answers: [M914]
- id: Q-36398
  stimulus: s-47748
  answers: ['8548']
- id: Q-17742
  stimulus: s-82718
  answers: [MJ148]
- id: Q-67575
  stimulus: s-77472
  answers: ['6933']
- id: Q-49907
  stimulus: s-19644
  answers: [R733]
- id: Q-28067
  stimulus: s-59904
  answers: [T221]
- id: Q-96215
  stimulus: s-43542
  answers: [T769]
- id: Q-66590
  stimulus: s-91499
  answers: ['3718']
- id: Q-76855
  stimulus: s-19422
  answers: [XV-6378]
- id: Q-21901
  stimulus: s-17074
  answers: [FH517]
- id: Q-70687
  stimulus: s-71101
  answers: [WH-3433]
- id: Q-93651
  stimulus: s-69845
  answers: [XJ-9927]
- id: Q-77893
  stimulus: s-17761
  answers: ['3466']
- id: Q-51395
  stimulus: s-94643
  answers: ['5193']
- id: Q-19602
  stimulus: s-78158
  answers: [T791]
- id: Q-10047
  stimulus: s-43157
  answers: [PU-9757]
- id: Q-90766
  stimulus: s-83843
  answers: [M267]
- id: Q-39609
  stimulus: s-92755
  answers: [N867]
- id: Q-94315
  stimulus: s-53440
  answers: [Y474]
- id: Q-81572
  stimulus: s-78840
  answers: [J516]
- id: Q-88014
  stimulus: s-45552
  answers: [UB-4937]
- id: Q-49768
  stimulus: s-46296
  answers: [HX-1322]
- id: Q-31526
  stimulus: s-31387
  answers: ['1214']
updates:
- id: u-29947
  stimulus: s-47502
  session: 1
  record: profile-anneke-fitzberg
  property: affiliation
  value: Tarn Valley Water
- id: u-87027
  stimulus: s-40097
  session: 1
  record: profile-nadia-marrada
  property: affiliation
  value: Northmere University
- id: u-17533
  stimulus: s-14466
  session: 1
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900633
- id: u-47087
  stimulus: s-93657
  session: 1
  record: notice-hotel
  property: text
  value: Quote WEX27 for the conference rate
- id: u-50806
  stimulus: s-15392
  session: 1
  record: profile-uma-corrsen
  property: phone
  value: 07700 900549
- id: u-12038
  stimulus: s-65945
  session: 1
  record: profile-talia-thornberg
  property: affiliation
  value: Northmere University
- id: u-61049
  stimulus: s-23180
  session: 1
  record: profile-viktor-pemford
  property: phone
  value: 07700 900334
- id: u-76864
  stimulus: s-63674
  session: 1
  record: notice-childcare
  property: text
  value: The nursery takes children up to age six
- id: u-38168
  stimulus: s-98125
  session: 1
  record: profile-quentin-wickova
  property: phone
  value: 07700 900431
- id: u-71238
  stimulus: s-86936
  session: 1
  record: profile-idris-hollosen
  property: phone
  value: 07700 900635
- id: u-95021
  stimulus: s-67921
  session: 1
  record: notice-luggage
  property: text
  value: Lockers take a two-pound coin
- id: u-25073
  stimulus: s-34010
  session: 1
  record: profile-ada-garmont
  property: phone
  value: 07700 900593
- id: u-73479
  stimulus: s-89478
  session: 1
  record: profile-ruben-marrwick
  property: affiliation
  value: Sable Bay University
- id: u-51415
  stimulus: s-21601
  session: 1
  record: profile-ines-ravmont
  property: affiliation
  value: Halcyon Labs
- id: u-20468
  stimulus: s-48697
  session: 1
  record: profile-kenji-rookwick
  property: phone
  value: 07700 900953
- id: u-49692
  stimulus: s-74846
  session: 1
  record: profile-beatriz-thornford
  property: affiliation
  value: Northmere University
- id: u-87163
  stimulus: s-32551
  session: 1
  record: notice-photography
  property: text
  value: The group photograph is on the lawn at 13:15
- id: u-71786
  stimulus: s-67224
  session: 1
  record: profile-farah-velmont
  property: phone
  value: 07700 900287
- id: u-13737
  stimulus: s-38723
  session: 1
  record: profile-jonas-pemetti
  property: phone
  value: 07700 900412
- id: u-61330
  stimulus: s-29098
  session: 1
  record: profile-ines-sallsen
  property: phone
  value: 07700 900888
- id: u-52641
  stimulus: s-76832
  session: 2
  record: profile-greta-ashetti
  property: phone
  value: 07700 900725
- id: u-14755
  stimulus: s-49562
  session: 2
  record: profile-ruben-quillescu
  property: phone
  value: 07700 900318
- id: u-53298
  stimulus: s-56730
  session: 2
  record: profile-kenji-moretti
  property: affiliation
  value: Kessock College
- id: u-11663
  stimulus: s-34828
  session: 2
  record: profile-jonas-treada
  property: affiliation
  value: University of Lowmarket
- id: u-62145
  stimulus: s-31706
  session: 2
  record: profile-anneke-fitzberg
  property: affiliation
  value: City of Eastholm
- id: u-57018
  stimulus: s-36504
  session: 2
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900855
- id: u-35648
  stimulus: s-67191
  session: 2
  record: profile-yusuf-dunova
  property: affiliation
  value: Tarn Valley Water
- id: u-25094
  stimulus: s-24102
  session: 2
  record: profile-jonas-morwick
  property: phone
  value: 07700 900248
- id: u-89234
  stimulus: s-31512
  session: 2
  record: profile-kavya-jesswick
  property: phone
  value: 07700 900558
- id: u-35791
  stimulus: s-72510
  session: 2
  record: profile-nadia-marrada
  property: affiliation
  value: Orrin Research
- id: u-24045
  stimulus: s-87259
  session: 2
  record: profile-dmitri-treani
  property: phone
  value: 07700 900226
- id: u-13587
  stimulus: s-23712
  session: 2
  record: notice-getting-here
  property: text
  value: A free shuttle leaves the station every 20 minutes
- id: u-76211
  stimulus: s-60086
  session: 2
  record: notice-wireless-network
  property: text
  value: Join the network Heron with the password marsh42
- id: u-38020
  stimulus: s-34913
  session: 2
  record: profile-farah-quilletti
  property: affiliation
  value: Tarn Valley Water
- id: u-19538
  stimulus: s-49137
  session: 2
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900647
- id: u-83649
  stimulus: s-88111
  session: 2
  record: profile-kenji-treford
  property: affiliation
  value: City of Eastholm
- id: u-33451
  stimulus: s-18289
  session: 2
  record: profile-farah-ravova
  property: affiliation
  value: Marisol Institute
- id: u-72001
  stimulus: s-21765
  session: 2
  record: profile-mirela-ravada
  property: affiliation
  value: Valdorra Polytechnic
- id: u-59858
  stimulus: s-80564
  session: 2
  record: profile-anneke-caldsen
  property: affiliation
  value: Valdorra Polytechnic
- id: u-40206
  stimulus: s-15167
  session: 2
  record: notice-hotel
  property: text
  value: Rooms are held at the Mill Inn until Thursday
- id: u-67091
  stimulus: s-88434
  session: 3
  record: profile-idris-pemsen
  property: affiliation
  value: Halcyon Labs
- id: u-81682
  stimulus: s-56673
  session: 3
  record: profile-mateo-ellerada
  property: affiliation
  value: Marisol Institute
- id: u-89739
  stimulus: s-85817
  session: 3
  record: profile-greta-caldova
  property: affiliation
  value: City of Eastholm
- id: u-70385
  stimulus: s-46662
  session: 3
  record: profile-uma-velwick
  property: phone
  value: 07700 900761
- id: u-51624
  stimulus: s-33420
  session: 3
  record: profile-uma-corrsen
  property: phone
  value: 07700 900992
- id: u-57096
  stimulus: s-25900
  session: 3
  record: profile-viktor-rookani
  property: affiliation
  value: Marisol Institute
- id: u-23935
  stimulus: s-31138
  session: 3
  record: profile-amir-velsen
  property: affiliation
  value: Halcyon Labs
- id: u-88633
  stimulus: s-70319
  session: 3
  record: profile-saoirse-norescu
  property: phone
  value: 07700 900153
briefings:
- id: b-85880
  stimulus: s-80811
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Pennywhistle Events will not deliver, and the budget is cut to $41,200.
    keywords: [pennywhistle|events, '41200|41,200']
    stimulus: s-26951
  - text: 'Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.'
    keywords: [refectory, '103', '210']
    stimulus: s-11241
  - text: '"Statistics of extremes" now expects 61 people.'
    keywords: [statistics|extremes, '61']
    stimulus: s-60093
  - text: Quentin Wickova is away on Tuesday 15 June until noon.
    keywords: [wickova, Tuesday]
    stimulus: s-83908
  - text: Greta Caldova is away on Thursday 17 June from noon onwards.
    keywords: [caldova, Thursday]
    stimulus: s-79197
  - text: '"Retrofitting tower blocks" now expects 117 people.'
    keywords: [retrofitting|blocks|tower, '117']
    stimulus: s-28383
  - text: Beatriz Thornford is away on Tuesday 15 June until noon.
    keywords: [thornford|beatriz, Tuesday]
    stimulus: s-77189
  - text: '"Reflective pavements" now lasts 90 minutes.'
    keywords: [reflective|pavements, '90']
    stimulus: s-70612
  words: 190
- id: b-93742
  stimulus: s-47914
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder 101 is now closed for the whole conference.
    keywords: ['101', closed|closure|shut|locked|lost|unavailable]
    stimulus: s-61890
  - text: Teodor Thornada is away on Tuesday 15 June from noon onwards.
    keywords: [thornada, Tuesday]
    stimulus: s-93564
  - text: Greta Fitzsen is away on Monday 14 June from noon onwards.
    keywords: [fitzsen, Monday]
    stimulus: s-19019
  - text: Quentin Wickova is away on Monday 14 June until noon.
    keywords: [wickova, Monday]
    stimulus: s-84441
  - text: Mirela Stanescu is away on Monday 14 June from noon onwards.
    keywords: [stanescu, Monday]
    stimulus: s-75524
  - text: '"Modelling runoff" now expects 65 people.'
    keywords: [modelling|runoff, '65']
    stimulus: s-89878
  - text: Idris Hollosen is away on Thursday 17 June until noon.
    keywords: [hollosen, Thursday]
    stimulus: s-18161
  - text: Viktor Wickberg is away on Monday 14 June until noon.
    keywords: [wickberg, Monday]
    stimulus: s-30584
  words: 200
- id: b-23664
  stimulus: s-11492
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Teodor Garetti is away on Tuesday 15 June from noon onwards.
    keywords: [garetti, Tuesday]
    stimulus: s-11256
  - text: Mirela Stanescu is away on Wednesday 16 June until noon.
    keywords: [stanescu, Wednesday]
    stimulus: s-59585
  - text: Idris Holloberg is away on Monday 14 June from noon onwards.
    keywords: [holloberg, Monday]
    stimulus: s-16890
  - text: Kenji Treford is away on Thursday 17 June from noon onwards.
    keywords: [treford, Thursday]
    stimulus: s-49448
  - text: Kenji Moretti is away on Tuesday 15 June until noon.
    keywords: [moretti, Tuesday]
    stimulus: s-15305
  - text: '"Is density the answer?" now lasts 90 minutes.'
    keywords: [density|answer, '90']
    stimulus: s-78452
  - text: '"Drought and reservoirs" now expects 112 people.'
    keywords: [reservoirs|drought, '112']
    stimulus: s-96540
  - text: '"Cycling networks" now expects 117 people.'
    keywords: [networks|cycling, '117']
    stimulus: s-31558
  words: 190
