package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// applyElement leaves a hit's element on an enemy, unless it reacts with one that is already there.
func applyElement(w *world.World, e *world.Enemy, hit *AutoHit) {
	if hit.Element == data.NoElement {
		return
	}
	canReact := e.Elements&^data.ElementSet(0).With(hit.Element) != 0 && w.Run.Clock >= e.ReactsAt && hit.Depth < data.MaxTriggerDepth
	if canReact && (tryReaction(w, e, hit, true) || tryReaction(w, e, hit, false)) {
		return
	}
	Inflict(w, e, Application{ID: hit.Element.Status(), Amount: fixed.One, From: hit.Source}, true)
}

// tryReaction looks among either the elements that teammates left, or the hero's own. The reaction's effect follows with the triggers.
func tryReaction(w *world.World, e *world.Enemy, hit *AutoHit, isShared bool) bool {
	h := &w.Heroes[hit.Owner]
	for _, status := range e.Statuses().Active() {
		if element := status.ID.Element(); element == data.NoElement || element == hit.Element {
			continue
		}
		id, reaction := w.Rules.ReactionOf(hit.Element, status.ID.Element())
		partner := status.Owner
		if w.IsSuspended(partner) { // who may gain nothing
			partner = h.Seat
		}
		if reaction == nil || (partner != h.Seat) != isShared || !h.Triggers.TryStart(id.TriggerID(isShared), 0, reaction.Cooldown, w.Run.Clock) {
			continue
		}
		event := hit.triggerEvent(data.OnReaction, e, e.HP)
		event.Reaction, event.Partner = id, 0
		world.AddClamped(&w.Run.Reactions[id], 1)
		world.AddClamped(&h.RunStats.Reactions, 1)
		if isShared {
			event.Partner, event.Friend = partner.AsSet(), partner.AsSet()
			world.AddClamped(&w.Heroes[partner].RunStats.Reactions, 1)
			world.AddClamped(&w.Run.Pair(h.Seat, partner).Reactions, 1)
		}
		w.Raise(event)
		w.Emit(world.EventKey{Kind: world.Reacted, Seat: h.Seat, Other: partner, Reaction: id, Subject: e.ID}, e.Pos)
		e.ReactsAt = w.Run.Clock + w.Rules.Hero.Reactions.EnemyCooldown
		RemoveEnemyStatus(w, e, status.ID)
		RemoveEnemyStatus(w, e, hit.Element.Status())
		return true
	}
	return false
}
