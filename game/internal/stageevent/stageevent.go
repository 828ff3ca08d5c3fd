// Package stageevent runs the objectives and shrines of events.toml.
//
// Start with [Update]. schedule.go decides which event appears, when and where. Each row's behaviour is a line of the table here,
// which calls begin, win and lose to move the event through its phases.
package stageevent

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/director"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// endDuration is how long an event that is over stays on the map, in real time.
const endDuration = 3 * fixed.Second

// event is a world.StageEvent with what its behaviour needs.
type event struct {
	*world.StageEvent
	w   *world.World
	row *data.StageEvent
	// arrived are those of Present who were not there on the tick before.
	arrived world.SeatSet
}

type behaviour struct {
	// place sets up an event that has a position. It reports false, and adds nothing to the world, if there is no room. It may be nil.
	place func(e event, rng *fixed.RNG) bool
	// update runs on each tick while the event is open.
	update func(e event)
}

var behaviours = [len(data.StageEventBehaviourNames)]behaviour{
	data.HoldCircle:  {update: updateCircle},
	data.Escort:      {placeDestination, updateCart},
	data.Chase:       {placeThief, updateThief},
	data.BreakSeals:  {placeSeals, updateSeals},
	data.Carry:       {placeFlame, updateFlame},
	data.FreeCaptive: {placeCage, updateCage},
	data.Shrine:      {update: updateShrine},
}

// Update must run after all damage to heroes and before the triggers, whose queue tells it who was hit.
func Update(w *world.World) {
	if w.Mode().Spawning == data.DirectorSpawns {
		startIfDue(w)
	}
	updateVisits(w)
	for i := range w.Run.StageEvents.Active {
		if state := &w.Run.StageEvents.Active[i]; state.Phase != world.NoStageEvent {
			event{StageEvent: state, w: w, row: w.StageEventRow(state)}.update()
		}
	}
}

// UpdateAtDawn takes the place of Update. It ends every event, trial and challenge, and lets what is on the map fade out.
func UpdateAtDawn(w *world.World) {
	for id := range w.SeatsWithHero().All() {
		visit := &w.Heroes[id].Shrine
		*visit = world.ShrineVisit{MaxHPShare: visit.MaxHPShare}
	}
	for i := range w.Run.StageEvents.Active {
		state := &w.Run.StageEvents.Active[i]
		if state.IsOpen() {
			event{StageEvent: state, w: w, row: w.StageEventRow(state)}.end(world.Expired, world.StageEventExpired)
		}
		if state.Timer = min(state.Timer, endDuration*w.TicksPerFrame()) - 1; state.Timer <= 0 {
			*state = world.StageEvent{}
		}
	}
}

func (e event) update() {
	e.Timer--
	e.Cooldown.CountDown()
	switch {
	case !e.IsOpen() && e.Timer <= 0:
		*e.StageEvent = world.StageEvent{}
	case e.w.HasAlly(e.StageEvent):
		updateAlly(e)
	case !e.IsOpen():
	case e.w.Run.Fence.IsUp() || e.Timer <= 0 && e.Phase == world.Waiting:
		e.end(world.Expired, world.StageEventExpired)
	case e.Timer <= 0:
		e.lose()
	default:
		present := e.heroesWithin(e.Pos, e.row.Radius)
		e.arrived, e.Present = present&^e.Present, present
		behaviours[e.row.Behaviour].update(e)
		e.surgeIfDue()
	}
}

// heroesWithin leaves out the downed and the disconnected.
func (e event) heroesWithin(pos fixed.Vec, radius fixed.Num) world.SeatSet {
	return e.w.ActiveSeats() & e.w.HeroesWhere(func(h *world.Hero) bool { return h.Pos.IsWithin(pos, radius) })
}

// teamwork is how many times faster than one hero these work.
func (e event) teamwork(heroes world.SeatSet) fixed.Num {
	if heroes == 0 {
		return 0
	}
	return fixed.One + e.row.FriendBonus.MulDiv(heroes.Count()-1, 1)
}

func (e event) setPhase(phase world.StageEventPhase, duration fixed.Ticks) {
	e.Phase, e.Timer, e.TotalTime = phase, duration, duration
}

// begin starts the time limit, unless it is running already.
func (e event) begin() {
	if e.Phase == world.Waiting {
		e.setPhase(world.UnderWay, e.row.TimeLimit.Div(heroPace(e.w)))
		e.emit(world.StageEventBegun, e.Pos)
	}
}

func (e event) win() {
	e.Progress, e.w.Run.StageEvents.Record(e.Number).Done = fixed.One, true
	e.end(world.Won, world.StageEventWon)
	pickup.DropEventReward(e.w, e.row.Reward, e.Pos)
}

func (e event) lose() { e.end(world.Lost, world.StageEventLost) }

func (e event) end(phase world.StageEventPhase, shown world.EventKind) {
	timeLeft := max(e.Timer, 0)
	e.setPhase(phase, endDuration*e.w.TicksPerFrame())
	e.Carrier, e.Present = 0, 0
	for i := range e.Parts {
		if part := e.enemyOf(&e.Parts[i]); part != nil {
			part.Action = world.Gone
		}
	}
	returnLoot(e)
	e.emit(shown, e.Pos).Amount = timeLeft.Seconds()
}

func (e event) emit(kind world.EventKind, at fixed.Vec) *world.Event {
	shown := e.w.Emit(world.EventKey{Kind: kind, StageEvent: e.Kind, Subject: world.ID(e.Number)}, at)
	shown.Reach = e.row.Radius
	return shown
}

// surgeIfDue sends the first surge as the event begins. It sends none at an event that everyone has left.
func (e event) surgeIfDue() {
	surge := &e.row.Surge
	if e.Phase != world.UnderWay || !(e.TotalTime - e.Timer).IsMultipleOf(surge.Interval) {
		return
	}
	if target := e.w.NearestHero(e.heroesWithin(e.Pos, surge.Distance), e.Pos); target != nil {
		rng := e.w.RNG(world.ForStageEvent, world.ID(e.Number))
		director.RaiseSurge(e.w, surge, e.Pos, target.Seat, &rng)
	}
}

// heroPace is how far heroes walk in a game tick, as a share of the usual distance. It is less than 1 in Double Time.
func heroPace(w *world.World) fixed.Num {
	if !w.Run.DoubleTime {
		return fixed.One
	}
	const slowest = fixed.One / 10
	return min(max(w.Rules.DoubleTime.HeroSpeed/fixed.Num(w.TicksPerFrame()), slowest), fixed.One)
}

// stepLength turns a speed into a game tick's step.
func (e event) stepLength(speed fixed.Num) fixed.Num {
	return min(speed, data.MaxValue).Mul(heroPace(e.w)).PerTick()
}

// walkToward moves the event's position.
func (e event) walkToward(waypoint fixed.Vec, speed fixed.Num) {
	if offset := waypoint.Sub(e.Pos); offset != (fixed.Vec{}) {
		e.Heading = offset.Angle()
		e.Pos = e.w.MoveBody(e.Pos, offset.WithLen(min(e.stepLength(speed), offset.Len())))
	}
}

// share is part ÷ whole, from 0 to 1.
func share(part, whole fixed.Num) fixed.Num { return min(max(part.Div(max(whole, 1)), 0), fixed.One) }
