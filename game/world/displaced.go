package world

import "altair/data/fixed"

// MaxDisplaced is how many displaced heroes a run remembers. The earliest makes room.
const MaxDisplaced = 32

// DisplacedHero is the hero of a player who left, and whose seat went to someone else. It is kept for
// the rest of the run, so that losing a seat neither costs a hero nor buys a new one.
type DisplacedHero struct {
	Key      Key
	Upgrades Upgrades // a visit to the shop meanwhile does not change it
	Hero     Hero
	Since    fixed.Ticks // by the run's clock
}
