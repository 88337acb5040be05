import { Component, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { RelayEnvironmentProvider } from "react-relay";
import { createEnvironment } from "./environment.js";
import { Studies } from "./studies.jsx";

/** Shows a failed query's message, and asks for a key where the server wants one. The key stays in memory. */
class Dashboard extends Component {
  state = { environment: createEnvironment(""), error: null };

  static getDerivedStateFromError = (error) => ({ error });

  connect = (form) => this.setState({ environment: createEnvironment(form.get("key")), error: null });

  render() {
    const { environment, error } = this.state;
    if (error?.cause === 401) {
      return (
        <form action={this.connect}>
          <p role="alert">The server needs a valid key.</p>
          <label htmlFor="key">API key</label> <input id="key" name="key" type="password" required />{" "}
          <button>Connect</button>
        </form>
      );
    }
    if (error) return <p role="alert">{error.message}</p>;
    return (
      <RelayEnvironmentProvider environment={environment}>
        <Suspense fallback="Loading…">
          <Studies />
        </Suspense>
      </RelayEnvironmentProvider>
    );
  }
}

createRoot(document.querySelector("main")).render(<Dashboard />);
