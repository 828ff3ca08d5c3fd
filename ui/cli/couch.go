package cli

import (
	"crypto/ed25519"

	"altair/game/world"
	"altair/net/live"
	"altair/ui"
	"altair/ui/internal/save"
)

func (l *launcher) FreePlayers() []save.SavedPlayer {
	return l.folder.FreePlayers(l.folder.SettingsFile().Load())
}

func (l *launcher) AddPlayer(game *live.Game, saved int) (*save.Player, int, error) {
	player, err := l.claimPlayer(saved)
	if err != nil {
		return nil, 0, err
	}
	settings, progress := l.folder.SettingsFile().Load(), player.Progress()
	couchPlayer := world.Player{Key: playerKey(player), Name: player.Name(settings), Class: player.Class(settings)}
	game.WithConfirmedWorld(func(w *world.World) { couchPlayer.Upgrades = progress.WorldUpgrades(w.Rules) })
	index, err := game.AddPlayer(couchPlayer)
	if err != nil {
		player.Release()
		return nil, 0, err
	}
	l.recorders.Go(func() {
		defer player.Release()
		(&progressRecorder{game: game, player: player, key: couchPlayer.Key, onClass: player.SaveClass}).run()
	})
	return player, index, nil
}

func (l *launcher) claimPlayer(saved int) (*save.Player, error) {
	if saved == ui.FirstFree {
		return l.folder.ClaimPlayer(), nil
	}
	return l.folder.ClaimPlayerNumber(saved)
}

func playerKey(player *save.Player) world.Key {
	return world.Key(player.Identity().Public().(ed25519.PublicKey))
}
