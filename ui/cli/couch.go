package cli

import (
	"crypto/ed25519"

	"altair/game/world"
	"altair/net/live"
	"altair/ui"
	"altair/ui/internal/home"
)

func (l *launcher) FreePlayers() []home.SavedPlayer { return l.folder.FreePlayers(l.folder.Settings()) }

func (l *launcher) AddPlayer(game *live.Game, saved int) (*home.Player, int, error) {
	player, err := l.claim(saved)
	if err != nil {
		return nil, 0, err
	}
	settings, progress := l.folder.Settings(), player.Progress()
	guest := world.Player{Key: keyOf(player), Name: player.Name(settings), Class: player.Class(settings)}
	game.Confirmed(func(w *world.World) { guest.Outfit = progress.Outfit(w.Rules) })
	index, err := game.AddPlayer(guest)
	if err != nil {
		player.Release()
		return nil, 0, err
	}
	l.recorders.Go(func() {
		defer player.Release()
		(&recorder{game: game, player: player, key: guest.Key, onClass: player.RememberClass}).record()
	})
	return player, index, nil
}

func (l *launcher) claim(saved int) (*home.Player, error) {
	if saved == ui.FirstFree {
		return l.folder.Claim(), nil
	}
	return l.folder.ClaimNumber(saved)
}

func keyOf(player *home.Player) world.Key {
	return world.Key(player.Identity().Public().(ed25519.PublicKey))
}
