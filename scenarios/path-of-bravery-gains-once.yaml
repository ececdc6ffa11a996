title: Path of Bravery gains life once
question: Alice has Path of Bravery and attacks with three creatures. How many counters does Ajani's Pridemate get?
answer: One. The Path triggers once for the whole attack, and she gains 3 life in one event.
rules: ["603.2c", "119.9"]
request:
  state:
    players:
      - id: alice
        battlefield: [Path of Bravery, Ajani's Pridemate, Grizzly Bears, Hill Giant]
      - id: bob
  actions:
    - { type: attack, attackers: [Ajani's Pridemate, Grizzly Bears, Hill Giant] }
expect:
  players:
    alice: { life: 23 }
  permanents:
    Ajani's Pridemate: { counters: { +1/+1: 1 } }
