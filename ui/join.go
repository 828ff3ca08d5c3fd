package ui

import (
	"altair/game/world"
	"altair/net/directory"
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/join"
)

// joinScreen finds a game. Its browser is the only thing that uses the network outside a session, and
// closes with the screen.
type joinScreen struct {
	*app
	finder  *join.Screen
	browser *directory.Browser
}

// newJoin asks for a code or an address, or if a lobby's address is known already, for its code.
func newJoin(a *app, private string) *joinScreen {
	browser, lanOnly := a.Launcher.Browse()
	progress := a.Player.Progress()
	window := join.Config{
		Context: &a.Context, Browser: browser, LANOnly: lanOnly, HideCode: a.Settings.HideCode,
		Progress:  directory.ProgressOf(a.Rules, progress.WorldUpgrades(a.Rules)),
		JoinTyped: a.joinTarget, JoinListed: a.joinTarget, OnBack: a.showTitle,
		OpenFriends: func() {
			a.open(&join.FriendsDialog{Context: &a.Context, Player: a.Player, Browser: browser})
		},
	}
	if private != "" {
		window.NeedsCode, window.JoinTyped = true, func(code string) error { return a.joinPrivate(private, code) }
	}
	return &joinScreen{app: a, finder: join.New(window), browser: browser}
}

func (*joinScreen) name() string { return "join" }

func (j *joinScreen) update(in *input.State) { j.finder.Update(in) }

func (j *joinScreen) draw(f frame) {
	j.backdrop.draw(f, menu.BackdropDim)
	j.finder.Draw()
}

// stopBrowsing does not wait, since a broker may be slow to say goodbye.
func (a *app) stopBrowsing() {
	if j, browsing := a.screen.(*joinScreen); browsing {
		a.closing.Go(j.browser.Close)
	}
}

func (a *app) joinTarget(typed string) error {
	target, err := invite.FindTarget(typed)
	if err != nil {
		return err
	}
	if err = a.enter(a.joining(target.String())); err == nil {
		a.visit.address = target.Address
	}
	return err
}

func (a *app) joinPrivate(address, typed string) error {
	return a.enter(func() (*live.Game, error) {
		code, err := invite.FindCode(typed)
		if err != nil {
			return nil, err
		}
		name, err := world.NewName(a.Name)
		if err != nil {
			return nil, err
		}
		return a.Launcher.JoinPrivate(name, a.Class, address, code), nil
	})
}
