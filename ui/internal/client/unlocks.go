package client

import (
	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/sessionrunner"
)

// Locks has the unlock goal of each class that a player may not play.
type Locks = map[data.ClassID]profile.UnlockGoal

// canPlay reports whether the player owns a class, or the settings unlock all classes.
func canPlay(progress *profile.Progress, rules *data.Rules, settings *world.Settings, class data.ClassID) bool {
	return settings.UnlocksAllClasses(rules) || int(class) >= len(rules.Classes) || progress.OwnsClass(&rules.Classes[class])
}

// CanPlay reports whether the player owns a class, or these settings unlock all classes.
func (p *Player) CanPlay(rules *data.Rules, settings *world.Settings, class data.ClassID) bool {
	progress := p.Progress()
	return canPlay(&progress, rules, settings, class)
}

// unlockGoal uses the built-in rules, because edited rules earn nothing.
func unlockGoal(progress *profile.Progress, class *data.Class) profile.UnlockGoal {
	builtIn := data.BuiltIn()
	if id, err := builtIn.FindClass(class.Key); err == nil && !builtIn.Classes[id].Unlock.IsFree() {
		return progress.UnlockGoal(builtIn, &builtIn.Classes[id])
	}
	return profile.UnlockGoal{Task: msg.New("goal.edited"), Status: msg.New("goal.try_practice")}
}

// LockedClasses lists the classes that the player has yet to earn.
func (p *Player) LockedClasses(rules *data.Rules) Locks {
	progress, locks := p.Progress(), Locks{}
	for id := range data.ClassID(len(rules.Classes)) {
		if class := &rules.Classes[id]; !progress.OwnsClass(class) {
			locks[id] = unlockGoal(&progress, class)
		}
	}
	return locks
}

// LockedClassesInLobby is LockedClasses in a lobby, whose settings may unlock all classes.
func (p *Player) LockedClassesInLobby(w *world.World) Locks {
	if w.Settings.UnlocksAllClasses(w.Rules) {
		return nil
	}
	return p.LockedClasses(w.Rules)
}

// UnlockedTiers is how many of the rules' tiers the player may pick from.
func (p *Player) UnlockedTiers(rules *data.Rules) int {
	return min(int(p.Progress().Tier)+1, len(rules.Tiers))
}

// CycleClass picks the next or previous class that the lobby lets the player have, if there is another.
func (p *Player) CycleClass(w *world.World, step int) (changed bool) {
	count, current := len(w.Rules.Classes), int(p.Class(w))
	for i := 1; i < count && step != 0; i++ {
		if class := data.ClassID((current + count + i*step) % count); p.CanPlay(w.Rules, &w.Settings, class) {
			p.PickClass(w, class)
			return true
		}
	}
	return false
}

// replaceLockedClass switches to the first class that the player owns, if the lobby no longer allows their locked class. It
// applies at the results too, since a run can start from there.
func (p *Player) replaceLockedClass(w *world.World) {
	if w.PhaseOf(p.Seat) == world.InRun || p.CanPlay(w.Rules, &w.Settings, p.Class(w)) {
		return
	}
	for class := range data.ClassID(len(w.Rules.Classes)) {
		if p.CanPlay(w.Rules, &w.Settings, class) {
			p.PickClass(w, class)
			return
		}
	}
}

// ClassLockedError is the short refusal of a locked class, for screens that already show how to earn it.
func ClassLockedError(rules *data.Rules, class data.ClassID) msg.Message {
	return msg.New("client.pick_another_class", msg.Content(rules.Classes[class].Name))
}

// checkClass refuses a locked class, and says how to earn it.
func checkClass(progress *profile.Progress, rules *data.Rules, settings *world.Settings, id data.ClassID) *sessionrunner.Failure {
	if canPlay(progress, rules, settings, id) {
		return nil
	}
	class := &rules.Classes[id]
	goal := unlockGoal(progress, class)
	return &sessionrunner.Failure{
		Message: msg.New("client.class_locked", msg.Content(class.Name)),
		Advice:  msg.New("client.to_earn", goal.Task, goal.Status),
	}
}

// CheckUnlocks fails if Play or Host would use a class, a tier or a stage that the player has not earned.
func (c *Client) CheckUnlocks() error {
	progress, settings := c.Player.Progress(), c.GameSettings()
	if failure := checkClass(&progress, c.Rules, &settings, c.Class); failure != nil {
		return failure
	}
	if unlocked := c.Player.UnlockedTiers(c.Rules); !settings.IsPractice() && int(c.Tier) >= unlocked {
		return msg.New("client.tier_locked", c.Rules.Tiers[c.Tier].Key, c.Rules.Tiers[unlocked-1].Key)
	}
	return c.checkStage(&settings)
}

// Selection is the name, class, tier and map that the player picks before a game.
type Selection struct {
	Name  string // as typed, so it may be invalid
	Class data.ClassID
	Tier  data.TierID
	Map   data.MapID
}

// Selection replaces a class, a tier or a stage that the player has not earned. The last game may have allowed it, or an imported
// profile may lack it.
func (c *Client) Selection() Selection {
	s := Selection{Name: c.Name, Map: c.unlockedMap(), Tier: min(c.Tier, data.TierID(c.Player.UnlockedTiers(c.Rules)-1))}
	if c.ownsClass(c.Class) {
		s.Class = c.Class
	}
	return s
}

// Select sets what the next game starts with. A locked class leaves the class as it is.
func (c *Client) Select(s Selection) {
	if c.Name, c.Tier, c.Map = s.Name, s.Tier, s.Map; c.ownsClass(s.Class) {
		c.Class = s.Class
	}
}

func (c *Client) ownsClass(class data.ClassID) bool {
	progress := c.Player.Progress()
	return progress.OwnsClass(&c.Rules.Classes[class])
}

// classOrFirstUnlocked replaces a locked class, such as one that was allowed only in the last game.
func (c *Client) classOrFirstUnlocked(class data.ClassID) data.ClassID {
	if !c.Player.CanPlay(c.Rules, &c.options.Game.Settings, class) {
		return 0
	}
	return class
}
