title: Damage from your own commander
question: >-
  Bob has taken 3 combat damage from his own commander. Alice steals it again and hits him for 18. Does he lose?
answer: Yes. It is still a commander under her control, and damage from it counts whoever controls it.
rules: ["903.10a", "903.3"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Act of Treason]
        battlefield: [3 Mountain]
      - id: bob
        commanderDamage: { Yargle and Multani: 3 }
        battlefield: [{ card: Yargle and Multani, commander: true }]
  actions:
    - { type: cast, card: Act of Treason, targets: [Yargle and Multani] }
    - { type: attack, attackers: [Yargle and Multani] }
    - { type: advance, step: main2 }
expect:
  winners: [alice]
