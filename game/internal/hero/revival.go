package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// FallAndRise downs the heroes whose HP is gone, and then runs each rescue and countdown.
func FallAndRise(w *world.World) {
	for id := range w.Living().All() {
		if h := &w.Heroes[id]; h.HP <= 0 {
			fall(w, h)
		}
	}
	awaitRespawns(w)
	active := w.Active()
	for id := range w.Entered().All() {
		if h := &w.Heroes[id]; h.Downed() {
			awaitRescue(w, h, active&w.TeamOf(id))
		} else if h.State == world.Downed { // leaving does not stop the countdown
			awaitRescue(w, h, 0)
		}
	}
}

func fall(w *world.World, h *world.Hero) {
	revival := &w.Rules.Revival
	if h.Tally.Revivals < h.Stats.Revivals.Floor() {
		h.Tally.Revivals++
		rise(w, h, h, revival.ChargeHP)
		return
	}
	h.State, h.DownedFor, h.Rescue = world.Downed, revival.DownedFor, 0
	h.StunFor, h.SilencedFor, h.Past = 0, 0, [world.PastSteps]world.Moment{}
	h.Vel, h.DashFor, h.Buffs = fixed.Vec{}, 0, [len(h.Buffs)]world.Buff{}
	h.Tally.Downs++
	w.Note(world.Deed{Kind: world.DeedFell, Seat: h.Seat})
	if w.Run.Respawn.When != data.WhenRescued {
		perish(w, h)
		return
	}
	w.Emit(world.EventKey{Kind: world.HeroDowned, Seat: h.Seat}, h.Pos)
}

func awaitRescue(w *world.World, h *world.Hero, friends world.SeatSet) {
	revival := &w.Rules.Revival
	inRange := friends & w.HeroesWhere(func(friend *world.Hero) bool { return friend.Pos.Near(h.Pos, revival.Range) })
	if !inRange.Has(h.Rescuer) && inRange != 0 {
		h.Rescuer = inRange.Nth(0) // one friend may take over from another
	}
	if h.Rescue++; inRange == 0 {
		h.Rescue = 0
	}
	if h.Rescue >= w.RescueTime() {
		rescuer := &w.Heroes[h.Rescuer]
		rescuer.Buffs[world.MightBuff] = world.Buff{Amount: revival.RescueMight, Left: revival.RescueFor}
		rescuer.Tally.Rescues++
		rise(w, h, rescuer, revival.HP)
		world.AddUp(&rescuer.Tally.Healing, h.HP.Floor())
	} else if h.DownedFor.CountDown() {
		h.State, h.Rescue = world.Dead, 0
		h.Offer.Cards, h.Offer.Pending = [data.MaxCards]world.Card{}, 0
		w.Note(world.Deed{Kind: world.DeedDied, Seat: h.Seat})
		w.Emit(world.EventKey{Kind: world.HeroDied, Seat: h.Seat}, h.Pos)
	}
}

func rise(w *world.World, h, rescuer *world.Hero, share fixed.Num) {
	combat.Raise(h, share, w.Rules.Revival.Immunity)
	h.DownedFor, h.Rescue = 0, 0
	w.Note(world.Deed{Kind: world.DeedRose, Seat: h.Seat, By: rescuer.Seat})
	w.Emit(world.EventKey{Kind: world.HeroRevived, Seat: h.Seat, Other: rescuer.Seat}, h.Pos)
}

// RaiseTheDead brings the dead back beside the living, for a lobby that has chosen to.
func RaiseTheDead(w *world.World, by *world.Hero) {
	for id := range w.Playing().All() {
		if h := &w.Heroes[id]; h.State == world.Dead {
			h.Pos = meetingPlace(w, h.Seat, h.Pos)
			rise(w, h, by, w.Rules.Revival.HP)
		}
	}
}
