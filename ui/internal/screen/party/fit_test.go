package party

import (
	"strings"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// forEachLanguageAndName runs a test in each language, once with short player names and once with the longest.
func forEachLanguageAndName(t *testing.T, test func(r *fixture, check func(draw func()))) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, text := range []string{"Al", strings.Repeat("W", world.MaxNameLength)} {
			r := newVoiceFixture(t, world.Public)
			r.Canvas, r.Keys = ctx.Canvas, ctx.Keys
			r.DrawFooter = func(hints ...widget.Hint) { widget.DrawFooter(r.Canvas, hints...) }
			name, err := world.NewName(text)
			if err != nil {
				t.Fatal(err)
			}
			for id := range r.w.Seats {
				r.w.Seats[id].Name = name
			}
			test(r, func(draw func()) {
				t.Helper()
				menutest.CheckText(t, r.Canvas, draw, text, r.Status.Code.String(), "Esc Enter WASD")
			})
		}
	})
}

func TestThePlayersScreenFits(t *testing.T) {
	forEachLanguageAndName(t, func(r *fixture, check func(func())) {
		w, voiceState := r.w, VoiceState{}
		request := signalling.JoinRequest{Machine: world.Key{8}, Name: w.Seats[bob].Name}
		for _, change := range []func(){
			func() { w.Seats[bob].FriendOffers, w.Admission.Locked = ann.AsSet(), true },
			func() { voiceState, r.Status.Requests = pushToTalk, []signalling.JoinRequest{request} },
			func() { r.sendFriendRequest(w.Seats[cat].Key); w.Seats[ann].FriendOffers = cat.AsSet() },
			func() {
				r.Player.SetVoiceVolume(w.Seats[cat].Machine, save.Volume{Percent: 200})
				w.Seats[bob].HasVoice = false
			},
			func() { w.Seats[3].Presence, w.Seats[7].Presence, w.Seats[7].Bot = world.Away, world.Present, true },
			func() { w.Seats[7].Name = world.BotName(7) },
			func() { w.Host, w.Server, w.Leader = world.Key{9}, world.Key{9}, w.Seats[ann].Machine },
			func() { w.Leader = w.Seats[bob].Machine },
		} {
			change()
			r.UpdateVoices(voiceState)
			r.MenuEntry().OnSelect()
			players := r.screen.(*screen)
			for players.grid.form.Focus = range players.grid.buttons {
				check(players.Draw)
			}
		}
	})
}

func TestTheInviteBarAndThePromptsFit(t *testing.T) {
	forEachLanguageAndName(t, func(r *fixture, check func(func())) {
		request := signalling.JoinRequest{Name: r.w.Seats[bob].Name}
		r.Status.Requests, r.Status.Hosting = []signalling.JoinRequest{request, request}, true
		var form widget.Form
		// The bar is narrowest in the lobby, beside the class picker.
		bar := canvas.Box(10, 10, r.PageBounds().Dx()-widget.PickerWidth-menu.PanelGap-2*canvas.Padding, widget.DockHeight)
		for _, change := range []func(){
			r.Update,
			func() { r.Settings.HideCode = true },
			func() { r.Status.Reach = sessionrunner.ReachLAN },
			func() { r.w.Admission.Locked = true },
			func() { r.Status.Reach = sessionrunner.ReachNoBroker },
			func() { r.w.Settings.Visibility = world.Private },
			func() { r.clipboard = clipboardCopy{failed: true, showUntil: fixed.Second} },
			func() { r.clipboard.failed = false },
		} {
			change()
			form.Begin(&input.State{}, r.Sounds)
			r.UpdateInvite(&form, bar)
			check(func() { r.DrawInvite(r.Canvas, bar); form.Draw(r.Canvas); r.DrawJoinRequest(r.Canvas) })
		}
		check(func() { r.JoinRequestBanner().Draw(r.Canvas, bar) })
		r.OfferNewCode()
		check(r.screen.Draw)
		r.MenuEntry().OnSelect()
		r.press(action.Right, action.Right, action.Right, action.Accept) // Ban
		check(r.screen.(*menu.ConfirmDialog).Draw)
	})
}

// The footer is the tightest place for a banner: it has only one line.
func TestEveryAnnouncementFitsTheFooter(t *testing.T) {
	forEachLanguageAndName(t, func(r *fixture, check func(func())) {
		w, voiceState, shown := r.w, VoiceState{}, 0
		r.ShowBanner = func(banner widget.Banner) {
			shown++
			check(func() { banner.Draw(r.Canvas, canvas.Box(0, 0, canvas.Width, widget.HintsHeight)) })
		}
		for i, change := range []func(){
			func() {}, // the lobby has become public, and others have voice chat on
			func() { w.Admission.Locked, w.Admission.Code = true, signalling.NewInviteCode().ToWorld() },
			func() { w.Admission.Locked = false },
			func() { r.Status.Party = session.Split },
			func() { r.Status.Party = session.Reunited },
			func() { r.Status.OthersFinished = true },
			func() { w.Seats[bob].FriendOffers = ann.AsSet() },
			func() { r.sendFriendRequest(w.Seats[bob].Key); w.Seats[ann].FriendOffers = bob.AsSet() },
			func() { w.Seats[bob].Name[1] = 0 },
			func() { voiceState = VoiceState{Mode: voice.OpenMic, Speaking: cat.AsSet()} },
			func() { voiceState.MicError = mic.ErrNotBuiltIn },
			func() { w.Host, w.Server, w.Leader = world.Key{9}, world.Key{9}, w.Seats[cat].Machine },
			func() { w.Leader = w.Seats[ann].Machine },
			func() { w.Run.Stamp, w.Run.Outcome = 7, world.Wiped; r.Update(); w.Run.Outcome = world.InProgress },
		} {
			shown = 0
			change()
			r.Update()
			if r.UpdateVoices(voiceState); shown == 0 {
				t.Errorf("change %d was not announced", i)
			}
		}
	})
}
