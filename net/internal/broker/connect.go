package broker

import (
	"bufio"
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"io"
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
		Transport: c.newTransport(u, dial),
		// A redirect could send the credentials to another server, or drop TLS.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	socket, _, err := websocket.Dial(ctx, anonymous.String(), &websocket.DialOptions{HTTPClient: client, Subprotocols: []string{"mqtt"}})
	if err != nil {
		return nil, err
	}
	return websocket.NetConn(attempt.ctx, socket, websocket.MessageBinary), nil
}

// newTransport reaches a WebSocket broker directly, or through the environment's HTTP or SOCKS5 proxy. For ws://, net/http
// would ask an HTTP proxy to forward the upgrade request, which many refuse, so that case opens its own tunnel.
func (c *Client) newTransport(u *url.URL, dial dialFunc) *http.Transport {
	proxy, _ := c.proxyFor(&http.Request{URL: &url.URL{Scheme: "http", Host: u.Host}}) // the request reports any error
	if u.Scheme != "ws" || proxy == nil || proxy.Scheme != "http" {
		return &http.Transport{DialContext: dial, Proxy: c.proxyFor, TLSClientConfig: c.tlsConfig}
	}
	return &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), "80")))
		if err != nil {
			return nil, err
		}
		return conn, requestTunnel(conn, proxy.User, address)
	}}
}

// requestTunnel sends CONNECT to an HTTP proxy, and reads its answer. The login may be nil.
func requestTunnel(proxy io.ReadWriter, login *url.Userinfo, address string) error {
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{}}
	if password, ok := login.Password(); ok {
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(login.Username()+":"+password)))
	}
	if err := request.Write(proxy); err != nil {
		return err
	}
	// Discarding the buffer loses nothing, because a WebSocket server does not speak first.
	response, err := http.ReadResponse(bufio.NewReader(io.LimitReader(proxy, http.DefaultMaxHeaderBytes)), request)
	if err == nil && response.StatusCode != http.StatusOK {
		return fmt.Errorf("the proxy refused CONNECT with status %d", response.StatusCode)
	}
	return err
}
