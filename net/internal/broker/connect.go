package broker

import (
	"context"
	"net"
	"net/http"
	"net/url"

	"github.com/coder/websocket"
)

// IsValidURL reports whether a broker's URL is tcp://HOST:PORT, ws://HOST or wss://HOST.
func IsValidURL(raw string) bool {
	u, err := url.Parse(raw)
	return err == nil && u.Hostname() != "" && (u.Scheme == "wss" || u.Scheme == "ws" || u.Scheme == "tcp" && u.Port() != "")
}

func redactURL(raw string) string {
	u, _ := url.Parse(raw) // a nil URL redacts to ""
	return u.Redacted()
}

// dialBroker opens a socket that closes with the attempt's context. Paho's own dialling cannot be cancelled.
func (c *Client) dialBroker(attempt *connection, u *url.URL) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(attempt.ctx, timeout)
	defer cancel()
	// It ignores the context that net/http passes, which outlives the request.
	dial := func(_ context.Context, network, address string) (net.Conn, error) {
		conn, err := c.config.Dial(ctx, network, address)
		if err == nil {
			attempt.dialled.Store(true)
			context.AfterFunc(attempt.ctx, func() { conn.Close() })
			if remote, ok := conn.RemoteAddr().(*net.TCPAddr); ok {
				c.route.Store(&route{remote.AddrPort(), c.sourceAddr(remote.AddrPort())})
			}
		}
		return conn, err
	}
	if u.Scheme == "tcp" {
		return dial(ctx, "tcp", u.Host)
	}

	anonymous := *u
	anonymous.User = nil // MQTT carries the credentials
	client := &http.Client{
		Transport: &http.Transport{DialContext: dial, Proxy: http.ProxyFromEnvironment},
		// A redirect could send the credentials to another server, or drop TLS.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	socket, _, err := websocket.Dial(ctx, anonymous.String(), &websocket.DialOptions{HTTPClient: client, Subprotocols: []string{"mqtt"}})
	if err != nil {
		return nil, err
	}
	return websocket.NetConn(attempt.ctx, socket, websocket.MessageBinary), nil
}
