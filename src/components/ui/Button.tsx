import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import { Icon, type IconName } from './Icon';

interface Look {
  readonly icon?: IconName;
  readonly variant?: 'plain' | 'primary' | 'quiet';
}

export function Button(props: Look & ComponentProps<'button'>): ReactNode {
  const { icon, variant = 'plain', className, children, ...rest } = props;
  return (
    <button type="button" className={classes(styles.button, styles[variant], className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Look, ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ label, variant = 'quiet', ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      {...rest}
      variant={variant}
      className={styles.square}
      aria-label={label}
      title={label}
    />
  );
}

/** A link that looks like a button. */
export function NavButton(props: Look & ComponentProps<'a'>): ReactNode {
  const { icon, variant = 'plain', children, ...rest } = props;
  return (
    <a className={classes(styles.button, styles[variant])} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
