import { createTheme, type CSSVariablesResolver } from "@mantine/core";

const FIELD = { defaultProps: { inputWrapperOrder: ["label", "input", "description", "error"] } };

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  primaryColor: "indigo",
  primaryShade: 7,
  defaultRadius: 6,
  cursorType: "pointer",
  respectReducedMotion: true,
  fontSizes: { xs: "0.75rem", sm: "0.8125rem", md: "0.875rem", lg: "1rem", xl: "1.25rem" },
  headings: {
    fontWeight: "600",
    sizes: { h1: { fontSize: "1.25rem" }, h2: { fontSize: "0.875rem" }, h3: { fontSize: "0.8125rem" } },
  },
  colors: {
    dark: [
      "#dfe1e6",
      "#bcc0c9",
      "#9da2ae",
      "#6d727e",
      "#363a44",
      "#2a2d35",
      "#22252c",
      "#1a1c21",
      "#141519",
      "#0e0f12",
    ],
  },
  components: {
    Text: { defaultProps: { size: "sm" } },
    Button: { defaultProps: { fw: 500 } },
    Badge: { defaultProps: { variant: "light", tt: "none", radius: "sm", fw: 500, fz: "xs", lts: 0, px: 7 } },
    InputWrapper: FIELD,
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: "right" } },
    CloseButton: { defaultProps: { "aria-label": "Close" } },
    Tooltip: { defaultProps: { multiline: true, maw: 360, events: { hover: true, focus: true, touch: true } } },
  },
});

/** The library's own dimmed, placeholder and error colours fall short of the contrast that small text needs. */
export const colorVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-text": "#1c1f26",
    "--mantine-color-dimmed": "#5f6673",
    "--mantine-color-placeholder": "#6c7380",
    "--mantine-color-error": "#b42323",
    "--mantine-color-anchor": "#3b5bdb",
    "--mantine-color-default-border": "#dfe2e7",
    "--mantine-color-gray-light": "#e9ebef",
    "--mantine-color-teal-light": "#dff5ea",
    "--mantine-color-teal-light-color": "#05603f",
    "--mantine-color-red-light-color": "#a61e1e",
    "--mantine-color-yellow-light-color": "#7a4b00",
    "--canvas": "#f8f9fb",
    "--settled": "#9aa1ad",
    "--highlight": "#eef0f4",
    "--better": "#087050",
    "--worse": "#b42323",
  },
  dark: {
    "--mantine-color-placeholder": "#8d929e",
    "--mantine-color-error": "#ff9494",
    "--mantine-color-anchor": "#91a7ff",
    "--mantine-color-default-border": "#2e313a",
    "--mantine-color-indigo-light": "#252c52",
    "--mantine-color-teal-light": "#16362c",
    "--mantine-color-red-light": "#432124",
    "--mantine-color-yellow-light": "#3a2f14",
    "--mantine-color-gray-light": "#2c2f38",
    "--canvas": "#141519",
    "--settled": "#737987",
    "--highlight": "#272a32",
    "--better": "#5fd6ac",
    "--worse": "#ff9494",
  },
});
