_id: anBeLastbus00000
name: The Night Bus
type: ancientNpc
img: systems/sorceries/icons/ancient/ticket.svg
system:
  nature: magical
  essence: 2
  armour: 3
  willpower: { value: 5, max: 5 }
  health: { value: 12, max: 12 }
  attributes:
    {
      strength: 6,
      dexterity: 2,
      stamina: 4,
      charisma: 1,
      manipulation: 1,
      appearance: 2,
      perception: 2,
      intelligence: 1,
      wits: 2,
    }
  abilities:
    drive: { rating: 4 }
    athletics: { rating: 2 }
    streetwise: { rating: 5 }
    subterfuge: { rating: 1 }
  looks: >-
    A double-decker folded into a conductor's jacket, with all its windows steamed up. Someone upstairs is still
    ringing the bell.
  wants: >-
    To be waited for. It has been the god of getting home for ninety years, and people have started taking taxis.
  fights: >-
    Backs off for one turn with its indicator going, then comes through in a straight line. It can't turn in less than
    a street.
  quits: >-
    For anyone who holds out an arm and has the exact fare. It must then take them wherever they say.
prototypeToken:
  name: The Night Bus
  texture: { src: systems/sorceries/icons/ancient/ticket.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeLastbusItem0
    name: Not in Service
    type: ancientWeapon
    img: systems/sorceries/icons/ancient/tornado.svg
    system:
      description: <p>Eleven tons, running late.</p>
      ability: drive
      damage: 2
      kind: bashing
      muscle: true
      innate: true
  - _id: anBeLastbusItem1
    from: Compendium.sorceries.ancient-gear.Item.rgLastTrainTicke
