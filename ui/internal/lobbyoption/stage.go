package lobbyoption

import (
	"altair/data"
	"altair/game/profile"
)

// Stage is the chosen map, or nil if that is a walled one.
func (l *Lobby) Stage() *data.Map {
	if chosen := &l.Rules.Maps[l.Settings.Map]; chosen.IsStage() {
		return chosen
	}
	return nil
}

// Stages are those that the game type can be played on, in order.
func (l *Lobby) Stages() (ids []data.MapID) {
	for _, id := range l.Rules.Stages() {
		if l.Rules.Maps[id].Supports(l.Mode()) {
			ids = append(ids, id)
		}
	}
	return ids
}

// StageLock says what opens a stage that the player cannot pick. Practice opens them all. The current one stays open, since an
// earlier leader or a server's flag may have chosen it.
func (l *Lobby) StageLock(id data.MapID) (goal profile.UnlockGoal, isLocked bool) {
	goal, isLocked = l.StageLocks[id]
	return goal, isLocked && id != l.Settings.Map && !l.Settings.IsPractice()
}
