package ui

import (
	"altair/game/world"
	"altair/net/directory"
	"altair/net/probe"
	"altair/render/sound/mic"
	"altair/ui/internal/client"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/connecting"
	"altair/ui/internal/screen/failure"
	"altair/ui/internal/screen/join"
	"altair/ui/internal/screen/lobby"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/nightrecap"
	"altair/ui/internal/screen/results"
	"altair/ui/internal/screen/run"
	"altair/ui/internal/screen/settings"
	"altair/ui/internal/screen/title"
	"altair/ui/internal/sessionui"
)

// screenKey is the part of the client's state whose change calls for a new bottom screen.
type screenKey struct {
	phase   client.Phase
	session *client.Session
	run     uint32 // these two only in a run
	seat    world.SeatID
}

// followClient resets the stack if the client has moved on.
func (w *window) followClient() {
	key := screenKey{phase: w.client.Phase(), session: w.client.Session()}
	if key.phase == client.InRun {
		key.run, key.seat = key.session.World().RunCount, key.session.Player.Seat
	}
	if key == w.shown {
		return
	}
	previous := w.session
	if key.session == nil {
		w.session = nil
	} else if key.session != w.shown.session {
		w.session = sessionui.New(w.ctx, key.session, w.devices, &w.client.Settings, w.client.ChangeSettings)
	}
	w.shown = key
	w.stack.Reset(w.newBottomScreen(key.phase))
	if key.phase == client.AtTitle && previous != nil && previous.IsSeated() {
		if night := previous.Night(); night.IsLongEnoughForRecap() {
			previous.OpenRecap(nightrecap.FinalTitle)
		}
	}
}

func (w *window) newBottomScreen(phase client.Phase) menu.Screen {
	ctx, c := w.ctx, w.client
	shared := menuentries.Shared{Context: ctx, OpenSettings: func() { ctx.Open(settings.New(w.settingsConfig())) }, OnQuit: c.Quit}
	switch phase {
	case client.Browsing:
		return join.New(w.joinConfig())
	case client.Connecting:
		return connecting.New(ctx, c.Session(), &c.Settings)
	case client.InLobby:
		return lobby.New(ctx, w.session, shared)
	case client.InRun:
		return run.New(ctx, w.session, shared, w.looks)
	case client.AtResults:
		return results.New(ctx, w.session)
	case client.LeftRun:
		return results.NewSessionEnded(ctx, w.session, c.ReturnToTitle)
	case client.Failed:
		testNetwork := func() { ctx.Open(settings.NewWithNetworkTest(w.settingsConfig())) }
		return failure.New(ctx, c.Session(), failure.Actions{TestNetwork: testNetwork, FindGame: c.StartBrowsing, ToTitle: c.ReturnToTitle})
	default:
		return title.New(title.Config{
			Context: ctx, Rules: c.Rules, Player: c.Player, Games: c, Shared: shared, Backdrop: w.backdrop,
			ExitNotice: c.ExitNotice, SettingsNotice: c.SettingsNotice, OnImported: c.ReloadProfile,
		})
	}
}

func (w *window) joinConfig() join.Config {
	c, search := w.client, w.client.Search()
	progress, joinTyped := c.Player.Progress(), c.JoinCodeOrAddress
	if search.PrivateAddress != "" {
		joinTyped = func(code string) error { return c.JoinPrivate(search.PrivateAddress, code) }
	}
	return join.Config{
		Context: w.ctx, Browser: search.Browser, LANOnly: search.LANOnly, NeedsCode: search.PrivateAddress != "",
		HideCode: c.Settings.HideCode, Progress: directory.UpgradeProgress(c.Rules, progress.WorldUpgrades(c.Rules)),
		JoinTyped: joinTyped, JoinListed: c.JoinCodeOrAddress, OnBack: c.ReturnToTitle,
		OpenFriends: func() {
			w.ctx.Open(&join.FriendsDialog{Context: w.ctx, Player: c.Player.Profile, Browser: search.Browser})
		},
	}
}

func (w *window) settingsConfig() settings.Config {
	c := w.client
	return settings.Config{
		Context: w.ctx, Settings: &c.Settings, ChangeSettings: c.ChangeSettings, SaveNotice: c.SettingsNotice,
		PlayerName: c.Name, Rename: c.Rename, HeroLook: c.Rules.Classes[c.Class].Look, NoSoundDevice: w.speaker.IsSilent,
		NetworkConfig: settings.NetworkConfig{Services: c.Services, SetByFlags: c.ServicesOverridden(), RunTest: probe.Run},
		VoiceConfig: settings.VoiceConfig{
			VoiceMode: c.VoiceMode, SetVoiceMode: c.SetVoiceMode, RequestMic: func() { w.micRequested = true },
			MicLevel: c.Chat.MicLevel, MicError: w.microphone.Err, Devices: mic.Devices,
		},
	}
}
