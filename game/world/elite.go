package world

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
)

// Elites is the run's elites. What only they need is kept here, so that it costs the rest of the horde nothing.
type Elites struct {
	Appeared int32
	Killed   int32
	IsDue    bool // the director owes the party one
	// RecentAffixes are the latest picked, newest first. Only the first PickedAffixes of them are set.
	RecentAffixes [5]data.AffixID
	PickedAffixes uint8
	List          [data.MaxElites]Elite
}

// Elite is the name, affixes and triggers of one elite. It keeps its name for a while after it has ended.
type Elite struct {
	Enemy      ID
	IsActive   bool
	HasStarted bool // its spawn triggers have run
	NameIndex  uint8
	AffixCount uint8
	AffixList  [data.MaxEliteAffixes]data.AffixID
	// The heroes who have hurt it, and those it has hit, since its triggers last ran.
	HurtBy, Hit SeatSet
	// ReadyAt is when each trigger of each affix may next run, by the run's clock.
	ReadyAt [data.MaxEliteAffixes][data.MaxAffixTriggers]fixed.Ticks
}

func (e *Elite) Affixes() []data.AffixID {
	return e.AffixList[:min(e.AffixCount, data.MaxEliteAffixes)]
}

// GivenName is the "Morwen" of "Morwen the Vampiric".
func (e *Elite) GivenName(rules *data.Rules) string {
	return rules.Elites.Names[int(e.NameIndex)%len(rules.Elites.Names)]
}

func (e *Enemy) IsElite() bool { return e.EliteHalves > 0 }

// Scale is how many times as large as its kind an enemy is.
func (e *Enemy) Scale() fixed.Num { return max(fixed.Half*fixed.Num(e.EliteHalves), fixed.One) }

// RadiusOf is the radius of an enemy's body.
func (w *World) RadiusOf(e *Enemy) fixed.Num { return e.radius(w.KindOf(e)) }

func (e *Enemy) radius(kind *data.Enemy) fixed.Num {
	if !e.IsElite() {
		return kind.Radius
	}
	return min(kind.Radius.Mul(e.Scale()), data.MaxValue)
}

// EliteOf is nil unless the enemy with that ID is an elite, or lately was.
func (w *World) EliteOf(id ID) *Elite {
	return Find(w.Run.Elites.List[:], func(elite *Elite) bool { return elite.Enemy == id && id != 0 })
}

// LivingElites yields each living elite with its body.
func (w *World) LivingElites() iter.Seq2[*Elite, *Enemy] {
	return func(yield func(*Elite, *Enemy) bool) {
		for i := range w.Run.Elites.List {
			if elite := &w.Run.Elites.List[i]; elite.IsActive {
				if e := w.Enemy(elite.Enemy); e != nil && e.Alive() && !yield(elite, e) {
					return
				}
			}
		}
	}
}

func (w *World) LivingEliteCount() (count int32) {
	for range w.LivingElites() {
		count++
	}
	return count
}

// NoteEliteHurt tells an elite's triggers that a hero has damaged it. It ignores other enemies.
func (w *World) NoteEliteHurt(e *Enemy, by SeatID) {
	if elite := w.eliteOfBody(e); elite != nil {
		elite.HurtBy |= by.AsSet()
	}
}

// NoteEliteHit tells an elite's triggers that it has damaged a hero. It ignores other enemies.
func (w *World) NoteEliteHit(e *Enemy, victim SeatID) {
	if elite := w.eliteOfBody(e); elite != nil {
		elite.Hit |= victim.AsSet()
	}
}

func (w *World) eliteOfBody(e *Enemy) *Elite {
	if !e.IsElite() {
		return nil
	}
	return w.EliteOf(e.ID)
}
