title: Damage from two commanders
question: Alice's two commanders deal 18 and 4 combat damage to Bob. Does that make 21?
answer: No. Damage is counted for each commander separately.
rules: ["903.10a"]
request:
  state:
    format: commander
    players:
      - id: alice
        battlefield:
          - { card: Yargle and Multani, commander: true }
          - { card: "Sheoldred, the Apocalypse", commander: true }
      - id: bob
  actions:
    - { type: attack, attackers: [Yargle and Multani, "Sheoldred, the Apocalypse"] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 18, lost: false }
