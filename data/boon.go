package data

import "altair/data/fixed"

type BoonID uint8

// MaxBoonElites is how many elites one boon can summon.
const MaxBoonElites = 4

// Boon is a row of boons.toml, whose header explains each key: one choice at a shrine.
type Boon struct {
	Entry
	Price    string
	Do       Effect
	MaxHP    fixed.Num `toml:"max_hp" check:"signed,share"`
	Relics   int32     `check:"few"`
	LevelUps int32     `toml:"level_ups" check:"few"`
	Rerolls  int32     `check:"few"`
	Elites   int32     `check:"few"`
	Weapon   BoonWeaponAction
	Refund   fixed.Num `check:"share"`
	Surge    StageEventSurge
	Coins    int32 `check:"few"`
}

var defaultBoon = Boon{Do: Effect{Amount: fixed.One}}

// HasTrial reports whether the boon brings enemies and coins for as long as its status lasts.
func (b *Boon) HasTrial() bool { return b.Surge.Interval > 0 || b.Coins > 0 }

// BoonWeaponAction is what a boon does to a weapon, which the player then picks.
type BoonWeaponAction uint8

const (
	NoWeaponAction BoonWeaponAction = iota
	SwapTalent
	DropWeapon
)

func (a *BoonWeaponAction) UnmarshalText(text []byte) error {
	return parseEnum(a, text, "none", "swap-talent", "drop")
}

func (r *Rules) FindBoon(key string) (BoonID, error) { return findRowID[BoonID]("boon", r.Boons, key) }

func (l *loader) checkBoons() {
	for i := range l.rules.Boons {
		boon := &l.rules.Boons[i]
		path := "boon." + boon.Key
		l.requireAtMost(int(boon.Elites), MaxBoonElites, path+".elites")
		l.require(!boon.Do.NeedsEnemy(), path+".do", "acts on an enemy, and a shrine has none")
		l.require(!boon.HasTrial() || boon.Do.Gain.Key != "" && boon.Do.To == ToSelf && boon.Do.Duration > 0, path+".do",
			"needs gain and for, since a surge and coins last as long as that status")
		l.requireContent(!boon.Do.doesNothing() || boon.MaxHP != 0 || boon.Relics+boon.LevelUps+boon.Rerolls+boon.Elites > 0 ||
			boon.Weapon != NoWeaponAction, path, "does nothing: give it do, max_hp, relics, level_ups, rerolls, elites or weapon")
		l.checkEffect(&boon.Do, path+".do")
	}
}
