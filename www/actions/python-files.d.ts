/** The bundler gives a Python file's text as a string. */
declare module "*.py" {
  const text: string;
  export default text;
}
