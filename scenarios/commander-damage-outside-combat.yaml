title: Commander damage outside combat
question: >-
  Alice's commander hits Bob for 18, and she then flings it at him for 18 more. Does he lose to commander damage?
answer: No. Only combat damage from the commander counts. He is at 4 life, with 18 commander damage.
rules: ["903.10a"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Fling]
        battlefield: [2 Mountain, { card: Yargle and Multani, commander: true }]
      - id: bob
  actions:
    - { type: attack, attackers: [Yargle and Multani] }
    - { type: advance, step: main2 }
    - { type: cast, card: Fling, targets: [bob] }
  options: { decisions: default }
expect:
  players:
    bob: { life: 4, lost: false }
