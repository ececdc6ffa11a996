title: 21 commander damage
question: Bob is at 40 life, and Alice's commander hits him for 21. Does he lose?
answer: Yes. 21 combat damage from one commander loses the game at any life total.
rules: ["903.10a"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Giant Growth]
        battlefield: [Forest, { card: Yargle and Multani, commander: true }]
      - id: bob
  actions:
    - { type: cast, card: Giant Growth, targets: [Yargle and Multani] }
    - { type: attack, attackers: [Yargle and Multani] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 19 }
  winners: [alice]
