package view

import (
	"cmp"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
)

// The lag falls a tick at a time, once the link has done with two less for a while.
const settleFor, shedEvery = 4 * fixed.Second, fixed.Second / 2

// Hindsight shows other machines' heroes where they really were, a little while ago, instead of where
// they are guessed to be. Where players shoot each other, a wrong guess would be a miss. The zero
// value shows the present.
type Hindsight struct {
	Behind fixed.Ticks // of game time
	spare  fixed.Ticks // for how long less would have done
}

// NeedsHindsight reports whether players shoot each other in this world now.
func NeedsHindsight(w *world.World) bool { return w.InRun() && w.Mode().Versus() && w.Mode().Aimed() }

// Tick keeps the lag just long enough to reach confirmed ticks between one packet and the next. It
// must be steady, since a bolt is judged for all its flight by the lag that it was fired with.
func (h *Hindsight) Tick(predicted, confirmed *world.World) {
	switch depth := min(predicted.Run.Clock-confirmed.Run.Clock, world.MostBehind); {
	case !NeedsHindsight(predicted) || !NeedsHindsight(confirmed):
		*h = Hindsight{}
	case depth >= h.Behind-1:
		*h = Hindsight{Behind: max(depth, h.Behind)}
	case h.spare < settleFor:
		h.spare++
	default:
		h.Behind, h.spare = h.Behind-1, settleFor-shedEvery
	}
}

// Recall rewrites a copy of a predicted world, so that these seats' heroes and bolts are the confirmed
// ones, taken back to the moment shown. A hero stands where the rules will test a shot against it.
func (h Hindsight) Recall(shown, confirmed *world.World, others world.SeatSet) {
	if h.Behind == 0 || !NeedsHindsight(shown) || !NeedsHindsight(confirmed) {
		return
	}
	for id := range others.All() {
		guess, hero := &shown.Heroes[id], confirmed.Heroes[id]
		if hero.Alive() && guess.State != world.NoHero {
			// This machine's own hits show at once, but only the host's word kills.
			hero.Pos, hero.Trail = shown.Stood(guess, h.Behind), guess.Trail
			hero.HP, hero.Shield = max(guess.HP, 1), guess.Shield
		}
		*guess = hero
	}
	ForgetBolts(shown, others)
	ago := max(confirmed.Run.Clock-(shown.Run.Clock-h.Behind), 0)
	for _, bolt := range confirmed.Bolts {
		if others.Has(bolt.Owner) && ago < bolt.Span-bolt.Life && len(shown.Bolts) < world.MaxBolts {
			bolt.Pos, bolt.Life = bolt.Pos.Sub(bolt.Vel.Ratio(int32(ago), 1)), bolt.Life+ago
			shown.Bolts = append(shown.Bolts, bolt)
		}
	}
	slices.SortFunc(shown.Bolts, func(a, b world.Bolt) int { return cmp.Compare(a.ID, b.ID) })
}

// ForgetBolts takes these seats' bolts out of a world that is only a guess.
func ForgetBolts(w *world.World, owners world.SeatSet) {
	w.Bolts = slices.DeleteFunc(w.Bolts, func(b world.Bolt) bool { return owners.Has(b.Owner) })
}
