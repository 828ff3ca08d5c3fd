// Package bot turns a world into inputs. A bot sees only what a player would, and its decisions reach the controls after a delay.
//
// Start with [Bot.NextInput]. A decision has four steps: scan the view (planner.go), choose a goal (goal.go), find the cheapest
// direction (move.go), and aim (aim.go). Each [Skill] is a row of parameters for those steps. [Simulation] plays a whole run with
// only bots.
package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

const decisionInterval = fixed.Second / 10

// Bot plays one seat. The zero value is an expert.
type Bot struct {
	Skill Skill
	// Still stops the bot from moving. It still picks cards.
	Still bool

	plan          world.Input                   // its latest decision
	delayedInputs [maxReactionDelay]world.Input // inputs waiting out the reaction delay, by tick
	tick          fixed.Ticks
	offerSerial   uint32      // identifies the card offer that it is considering
	pickAt        fixed.Ticks // when it will pick a card
	planner       planner
}

func (b *Bot) traits() *traits { return &skills[b.Skill] }

// NextInput returns the seat's input for the next tick. Call it once a tick.
func (b *Bot) NextInput(w *world.World, id world.SeatID) world.Input {
	b.tick++
	h := &w.Heroes[id]
	if b.Still || !w.InRun() || w.Run.Dawn.HasBegun() || !h.Alive() {
		b.plan, b.planner.memory = world.Input{}, memory{}
	} else if (b.tick + fixed.Ticks(id)).IsMultipleOf(decisionInterval) {
		b.plan = b.decide(w, h)
	}
	delayed := &b.delayedInputs[b.tick%b.traits().reactionDelay]
	input := *delayed
	*delayed = b.plan
	return input
}

// CardCommand picks a card or rerolls, when the bot is ready to. Call it after NextInput.
func (b *Bot) CardCommand(w *world.World, id world.SeatID) (world.Command, bool) {
	h := &w.Heroes[id]
	if w.InRun() && h.Chest.HoldsUpPlay() && w.IsPaused() {
		return world.Command{Kind: world.CloseChest, Seat: id, Serial: h.Chest.Serial}, true
	}
	if !w.InRun() || !h.Offer.IsOpen() {
		b.offerSerial = 0
		return world.Command{}, false
	}
	if b.offerSerial != h.Offer.Serial {
		b.offerSerial, b.pickAt = h.Offer.Serial, b.tick+b.traits().reactionDelay
	}
	if b.tick < b.pickAt {
		return world.Command{}, false
	}
	b.pickAt = b.tick + fixed.Second // retry if the command is ignored
	if h.SteppedAway {
		return chooseCardForPlayer(w, h), true
	}
	if !b.traits().plansBuild {
		return randomCard(w, h), true
	}
	if h.Offer.Hand == world.ShrineHand {
		return chooseBoon(w, h), true
	}
	return chooseCard(w, h), true
}

func (b *Bot) decide(w *world.World, h *world.Hero) world.Input {
	skill, p := b.traits(), &b.planner
	if lap := skill.blindLap; lap > 0 {
		heading := fixed.TurnFraction(int32(w.Run.Clock%lap), int32(lap))
		return world.Input{Buttons: world.Moving, Move: world.DirectionOf(heading.Vec(fixed.One))}
	}
	// Plan from where the hero will be once the delayed inputs have been applied.
	from, facing := h.Pos, h.Facing
	for i := range skill.reactionDelay {
		if input := b.delayedInputs[(b.tick+i)%skill.reactionDelay]; input.Buttons&world.Moving != 0 {
			facing = input.Move.Angle()
			from = w.MoveBody(from, facing.Vec(w.MoveSpeedPerTick(h)*fixed.Num(w.TicksPerFrame())))
		}
	}
	p.traits, p.facing = skill, facing
	p.scanWorld(w, h, from)
	input := p.bestMove(b.plan)
	if w.Mode().HasAimedWeapons() {
		if !skill.aims && input.Buttons&world.Moving == 0 {
			input = p.turnToTarget()
		}
		return p.addAimAndButtons(input, b.plan)
	}
	if input.Buttons&world.Moving != 0 && w.HasHeroDash() && p.wantsHeroDash(input.Move.Angle()) {
		input.Buttons |= world.Dashing
	}
	if at, isChosen := p.chosenAimPoint(); isChosen && skill.aims {
		input.Buttons |= world.Aiming
		input.Aim = world.DirectionOf(at.Sub(from))
	}
	return input
}
