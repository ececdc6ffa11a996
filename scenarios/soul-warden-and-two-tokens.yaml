title: Two creatures enter at once
question: Raise the Alarm makes two Soldiers at once. Does Ajani's Pridemate get one counter from Soul Warden, or two?
answer: Two. Soul Warden triggers for each creature, and each trigger is a separate gain of life.
rules: ["603.2c", "119.9"]
request:
  state:
    players:
      - id: alice
        hand: [Raise the Alarm]
        battlefield: [2 Plains, Soul Warden, Ajani's Pridemate]
      - id: bob
  actions:
    - { type: cast, card: Raise the Alarm }
expect:
  players:
    alice: { life: 22 }
  permanents:
    Ajani's Pridemate: { counters: { +1/+1: 2 } }
