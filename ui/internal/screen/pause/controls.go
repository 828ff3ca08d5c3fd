package pause

import (
	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// WeaponLabels says what the control of each aimed weapon's slot does.
var WeaponLabels = [data.AimedWeaponSlots]msg.ID{"pause.dash", "pause.shoot", "pause.heal"}

type controlList []widget.Hint

func (l *controlList) addIf(isUsed bool, key string, label msg.ID) {
	if isUsed {
		*l = append(*l, widget.Hint{Key: key, Label: i18n.T(label)})
	}
}

// controls lists what the players here can do now. On a couch, that is a hero's controls while anyone has one.
func (s *screen) controls() (list controlList) {
	w, local := s.session.World(), s.session.LocalSeats()
	switch isOut := w.SeatsOnMap()&local == 0; {
	case isOut && w.WispSeats()&local != 0:
		list = s.wispControls()
	case isOut && w.Mode().HUD != data.ScoreHUD && w.Run.Respawn.When == data.RespawnOnRescue:
		list = s.spectatorControls()
	default:
		list = s.heroControls()
	}
	list.addIf(!s.Keys.OnPad() && s.session.Status.Online, s.Keys.Prompt(action.NetStats), "pause.net_stats")
	return list
}

func (s *screen) movePrompt() string {
	return s.Keys.Prompt(action.Up, action.Left, action.Down, action.Right)
}

func (s *screen) addSignalControls(list *controlList) {
	hasParty, ping := !s.session.World().IsSolo(), s.Keys.Prompt(action.Ping)
	list.addIf(hasParty, ping, "pause.ping")
	list.addIf(hasParty, i18n.T("pause.hold_key", ping), "pause.chat")
	list.addIf(s.session.Party.Voices.PushToTalk, s.Keys.Prompt(action.Talk), "pause.talk")
}

func (s *screen) wispControls() (list controlList) {
	shop, codex := hud.DeadMenuActions(s.Keys)
	list.addIf(true, s.movePrompt(), "wisp.fly_again")
	list.addIf(true, hud.DashPrompt(s.Keys), "pause.chill")
	list.addIf(true, s.Keys.Prompt(action.Next), "wisp.follow")
	s.addSignalControls(&list)
	list.addIf(true, s.Keys.Prompt(shop), "pause.shop")
	list.addIf(true, s.Keys.Prompt(codex), "pause.codex")
	return list
}

func (s *screen) spectatorControls() (list controlList) {
	list.addIf(true, s.movePrompt(), "hud.free_camera")
	list.addIf(true, s.Keys.Prompt(action.Next), "hud.next_teammate")
	s.addSignalControls(&list)
	return list
}

// heroControls leaves out those that the game type does not use.
func (s *screen) heroControls() (list controlList) {
	w := s.session.World()
	mode, onPad := w.Mode(), s.Keys.OnPad()
	cardKey := func(act action.Action) string { return hud.CardPrompt(s.Keys, w, act) }
	add, key, cards, card := list.addIf, s.Keys.Prompt, mode.Loadout.Cards, action.ForNumberKey
	add(true, s.movePrompt(), "pause.move")
	add(onPad, i18n.T("pause.right_stick"), "pause.aim")
	add(!onPad && mode.HasAimedWeapons(), i18n.T("pause.mouse"), "pause.aim_and_shoot")
	add(!onPad && !mode.HasAimedWeapons(), i18n.T("pause.left_mouse"), "pause.hold_to_aim")
	add(w.HasHeroDash(), hud.DashPrompt(s.Keys), "pause.dash")
	for slot := range mode.Loadout.AimedWeapons {
		add(true, key(action.ForWeaponSlot(slot)), WeaponLabels[slot])
	}
	s.addSignalControls(&list)
	add(cards, key(card(0), card(1), card(2), card(3)), "pause.take_card")
	add(cards, cardKey(action.Reroll), "pause.reroll")
	add(cards, cardKey(action.Banish), "pause.banish")
	add(cards, cardKey(action.Skip), "pause.skip")
	add(cards && mode.HUD == data.ScoreHUD, key(action.BuildPanel), "pause.build_and_scores")
	add(cards && mode.HUD != data.ScoreHUD, key(action.BuildPanel), "pause.build")
	add(!cards, key(action.BuildPanel), "pause.scores")
	add(!w.IsSolo() && mode.Teams < data.MaxSeats, key(action.FindParty), "pause.find_party")
	return list
}

// drawControls keeps a short list together at the top.
func (s *screen) drawControls() {
	const minRows = 8
	c, controls := s.Canvas, s.controls()
	for i, control := range controls {
		line := canvas.Row(s.dialog.Body, i, max(len(controls), minRows), 0)
		keys := canvas.CutLeft(&line, 72)
		widget.DrawKeyCap(c, canvas.CutRight(&keys, c.TextWidth(canvas.Body, control.Key)+6), control.Key)
		canvas.CutLeft(&line, canvas.Padding)
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), control.Label)
	}
}
