package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// UpdateDownsAndRevives downs the heroes whose HP is gone, and then runs each rescue and countdown.
func UpdateDownsAndRevives(w *world.World) {
	for id := range w.LivingSeats().All() {
		if h := &w.Heroes[id]; h.HP <= 0 {
			knockDown(w, h)
		}
	}
	updateRespawns(w)
	active := w.ActiveSeats()
	for id := range w.SeatsWithHero().All() {
		if h := &w.Heroes[id]; h.Downed() {
			updateRescue(w, h, active&w.TeamSeats(id))
		} else if h.State == world.Downed { // leaving does not stop the countdown
			updateRescue(w, h, 0)
		}
	}
}

func knockDown(w *world.World, h *world.Hero) {
	revival := &w.Rules.Revival
	if h.RunStats.Revivals < h.Stats.Revivals.Floor() {
		h.RunStats.Revivals++
		revive(w, h, h, revival.ChargeHP)
		return
	}
	h.State, h.DownedTimer, h.RescueProgress = world.Downed, revival.DownedDuration, 0
	h.StunTimer, h.SilenceTimer, h.RewindHistory = 0, 0, [world.RewindSteps]world.RewindPoint{}
	h.Vel, h.DashTimer, h.Buffs = fixed.Vec{}, 0, [len(h.Buffs)]world.Buff{}
	h.RunStats.Downs++
	w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDowned, Seat: h.Seat})
	if w.Run.Respawn.When != data.RespawnOnRescue {
		killAndScheduleRespawn(w, h)
		return
	}
	w.Emit(world.EventKey{Kind: world.HeroDowned, Seat: h.Seat}, h.Pos)
}

func updateRescue(w *world.World, h *world.Hero, friends world.SeatSet) {
	revival := &w.Rules.Revival
	inRange := friends & w.HeroesWhere(func(friend *world.Hero) bool { return friend.Pos.IsWithin(h.Pos, revival.Range) })
	if !inRange.Has(h.Rescuer) && inRange != 0 {
		h.Rescuer = inRange.Nth(0) // one friend may take over from another
	}
	if h.RescueProgress++; inRange == 0 {
		h.RescueProgress = 0
	}
	if h.RescueProgress >= w.RescueDuration() {
		rescuer := &w.Heroes[h.Rescuer]
		rescuer.Buffs[world.MightBuff] = world.Buff{Amount: revival.RescueMight, Remaining: revival.RescueBuffDuration}
		rescuer.RunStats.Rescues++
		revive(w, h, rescuer, revival.HP)
		world.AddClamped(&rescuer.RunStats.Healing, h.HP.Floor())
	} else if h.DownedTimer.CountDown() {
		h.State, h.RescueProgress = world.Dead, 0
		h.Offer.Cards, h.Offer.Pending = [data.MaxCards]world.Card{}, 0
		w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDied, Seat: h.Seat})
		w.Emit(world.EventKey{Kind: world.HeroDied, Seat: h.Seat}, h.Pos)
	}
}

func revive(w *world.World, h, rescuer *world.Hero, share fixed.Num) {
	combat.ReviveHero(h, share, w.Rules.Revival.Immunity)
	h.DownedTimer, h.RescueProgress = 0, 0
	w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineRevived, Seat: h.Seat, Rescuer: rescuer.Seat})
	w.Emit(world.EventKey{Kind: world.HeroRevived, Seat: h.Seat, Other: rescuer.Seat}, h.Pos)
}

// ReviveAllDead brings the dead back beside the living, for a lobby that has chosen to.
func ReviveAllDead(w *world.World, by *world.Hero) {
	for id := range w.PlayingSeats().All() {
		if h := &w.Heroes[id]; h.State == world.Dead {
			h.Pos = joinPos(w, h.Seat, h.Pos)
			revive(w, h, by, w.Rules.Revival.HP)
		}
	}
}
